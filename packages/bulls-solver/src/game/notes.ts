// What a player keeps beside the guesses. None of it needs the secret, so a view does as well as a game.
import { areAtOdds, checkMark, checkMarks, isSameMark, type Mark } from '../position/marks.js';
import { checkPlaying, type Game } from './game.js';
import { checkGameOrView, type GameView } from './view.js';

/** Counts one more step of hints for the guess to come. */
export function recordHint<T extends Game | GameView>(game: T): T {
  const checked = checkPlaying(checkGameOrView(game));
  const { hints, history } = checked;
  return { ...checked, hints: hints.with(-1, hints[history.length] + 1) };
}

/** Takes a mark out of the player's notes, or else puts it in, in place of any that contradict it. */
export function toggleNote<T extends Game | GameView>(game: T, mark: Mark): T {
  const checked = checkGameOrView(game);
  const { rules, notes } = checked;
  const toggled = checkMark(mark, rules);
  const wasNoted = notes.some((note) => isSameMark(note, toggled));
  const kept = notes.filter(
    (note) => !isSameMark(note, toggled) && !areAtOdds(note, toggled, rules),
  );
  return { ...checked, notes: wasNoted ? kept : [...kept, toggled] };
}

/** Replaces all of the player's notes. */
export function setNotes<T extends Game | GameView>(game: T, notes: readonly Mark[]): T {
  const checked = checkGameOrView(game);
  return { ...checked, notes: checkMarks(notes, checked.rules) };
}
