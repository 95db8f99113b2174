import { checkChoice, checkInteger, checkKeys, checkSeed } from '../checks.js';
import { spaceOf } from '../engine/space.js';
import { BullsError } from '../error.js';
import { areAtOdds, checkMark, checkMarks, isSameMark, type Mark } from '../position/marks.js';
import { MAX_TURNS, nodeOf } from '../position/position.js';
import { createDice } from '../random.js';
import { tidyCode } from '../rules/code.js';
import type { Reply } from '../rules/reply.js';
import { createRules, type Rules, type RulesOptions } from '../rules/rules.js';
import { score } from '../rules/score.js';
import { dailySecret } from './daily.js';
import { checkGame, GAME_FORMAT, MODES, type Game, type GameMode } from './game.js';

/** Options of `createGame`. */
export interface GameOptions {
  /** Default: `daily` if there is a `date`, otherwise `practice`. */
  readonly mode?: GameMode;
  /** Default: the classic game. */
  readonly rules?: RulesOptions;
  /** For a daily game, which needs it: `YYYY-MM-DD`, as `calendarDate` gives it. */
  readonly date?: string;
  /** For a practice or dodging game. Default: one is drawn, and kept in the game. */
  readonly seed?: string | number;
  /** For a practice game, in place of a seed: a secret that a friend chose. */
  readonly secret?: string;
  /** The guesses after which the game is lost, from 1 to 200. Default 200. */
  readonly maxGuesses?: number;
}

/** Starts a game. */
export function createGame(options: GameOptions = {}): Game {
  checkKeys('Options', options, ['mode', 'rules', 'date', 'seed', 'secret', 'maxGuesses']);
  const { date, secret: given, maxGuesses = MAX_TURNS } = options;
  const mode = checkChoice(
    'mode',
    options.mode ?? (date === undefined ? 'practice' : 'daily'),
    MODES,
  );
  const source =
    mode === 'daily' ? 'date' : mode === 'practice' && given !== undefined ? 'secret' : 'seed';
  for (const key of ['date', 'seed', 'secret'] as const) {
    if (key !== source && options[key] !== undefined) {
      throw new BullsError(
        'invalid-argument',
        `This ${mode} game comes from its ${source}, so it takes no ${key}.`,
      );
    }
  }
  const rules = createRules(options.rules);
  const seed =
    source === 'seed' ? checkSeed(options.seed ?? Math.random().toString(36).slice(2, 10)) : null;
  let secret: string | null = null;
  if (source === 'date') secret = dailySecret(date ?? '', rules);
  else if (seed === null) secret = tidyCode(given, rules, 'secret');
  else if (mode === 'practice') secret = drawSecret(seed, rules);
  return {
    format: GAME_FORMAT,
    version: 1,
    mode,
    rules,
    date: date ?? null,
    seed,
    secret,
    maxGuesses: checkInteger('maxGuesses', maxGuesses, 1, MAX_TURNS),
    status: 'playing',
    history: [],
    notes: [],
    hints: [0],
  };
}

/** The game after one more guess, whose reply ends its `history`. A refused guess costs no turn. */
export function playGuess(game: Game, guess: string): Game {
  const before = checkPlaying(game);
  const { rules, secret } = before;
  const code = tidyCode(guess, rules);
  const reply = secret === null ? dodge(before, code) : score(secret, code, rules);
  const after = {
    ...before,
    history: [...before.history, { guess: code, reply }],
    hints: [...before.hints, 0],
  };
  if (reply.bulls === rules.length) return { ...after, status: 'won', secret: code };
  return after.history.length < after.maxGuesses ? after : lose(after);
}

/** Ends the game as lost. A dodging host then names a secret that fits all its replies. */
export function giveUp(game: Game): Game {
  return lose(checkPlaying(game));
}

/** Counts one more step of hints for the guess to come. */
export function recordHint(game: Game): Game {
  const checked = checkPlaying(game);
  return { ...checked, hints: checked.hints.with(-1, checked.hints[checked.history.length] + 1) };
}

/** Takes a mark out of the player's notes, or else puts it in, in place of any that contradict it. */
export function toggleNote(game: Game, mark: Mark): Game {
  const checked = checkGame(game);
  const { rules, notes } = checked;
  const toggled = checkMark(mark, rules);
  const kept = notes.filter(
    (note) => !isSameMark(note, toggled) && !areAtOdds(note, toggled, rules),
  );
  return {
    ...checked,
    notes: notes.some((note) => isSameMark(note, toggled)) ? kept : [...kept, toggled],
  };
}

/** Replaces all of the player's notes. */
export function setNotes(game: Game, notes: readonly Mark[]): Game {
  const checked = checkGame(game);
  return { ...checked, notes: checkMarks(notes, checked.rules) };
}

function checkPlaying(game: Game): Game {
  const checked = checkGame(game);
  if (checked.status === 'playing') return checked;
  throw new BullsError('game-over', `The game is already ${checked.status}.`);
}

function drawSecret(seed: string, rules: Rules): string {
  const space = spaceOf(rules);
  return space.write(space.secrets[createDice(`secret/${seed}`)(space.secrets.length)]);
}

function pick<T>({ seed, history }: Game, items: readonly T[]): T {
  return items[createDice(`dodge/${seed ?? ''}/${history.length}`)(items.length)];
}

/** The reply that most candidates give. It is the win only when no other is left. */
function dodge(game: Game, guess: string): Reply {
  const node = nodeOf(game);
  const { space } = node;
  const misses = node.sizes(space.read(guess)).slice(0, space.win);
  const most = Math.max(...misses);
  if (most === 0) return space.unpackReply(space.win);
  return space.unpackReply(
    pick(
      game,
      misses.flatMap((size, reply) => (size === most ? reply : [])),
    ),
  );
}

function lose(game: Game): Game {
  const secret = game.secret ?? spaceOf(game.rules).write(pick(game, nodeOf(game).secrets));
  return { ...game, status: 'lost', secret };
}
