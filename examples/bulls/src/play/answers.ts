// What a player may type at the prompt of `bulls play`.
import { BullsError, type Rules } from '@kit/bulls-solver';
import { checkNotes, deriveNotes, listHints, type Mark } from '@kit/bulls-solver/coach';
import {
  giveUp,
  playGuess,
  recordHint,
  setNotes,
  toggleNote,
  type Game,
} from '@kit/bulls-solver/game';
import { colors, type Dialogue } from '@kit/terminal';
import { Mistake, splitCommand } from '../dialogue.js';
import { drawTurns } from '../draw.js';
import { drawChances, drawNotes, drawReply, drawVerdicts, nextGuessLabel } from './draw.js';

/** What an answer leads to: a game and what to say about it, or null to stop. */
export type Step<T = Game> = { game: T; lines: string[] } | null;
type Action = (game: Game, words: readonly string[]) => Step;

export const COMMANDS = `  hint        the next step of help, from a nudge to the move
  in 4 5      note that 4 and 5 are in the secret; once more takes a note out
  out 0 1     note that 0 and 1 are not
  pin 4 2     note that 4 is in place 2
  not 4 2     note that it is not
  notes       show the turns and your notes; "clear" empties the notes
  check       judge your notes by the replies
  chances     show the chance of each symbol in each place
  give up     end the game, and see the secret
  quit        stop`;

const ACTIONS = new Map<string, Action>([
  ['hint', hint],
  ['in', (game, words) => note(game, symbolMarks('in', words, game.rules))],
  ['out', (game, words) => note(game, symbolMarks('out', words, game.rules))],
  ['pin', (game, words) => note(game, [placeMark('at', words)])],
  ['not', (game, words) => note(game, [placeMark('not-at', words)])],
  ['notes', (game) => ({ game, lines: [...drawTurns(game), ...drawNotes(game)] })],
  ['clear', (game) => note(setNotes(game, []), [])],
  ['check', (game) => ({ game, lines: drawVerdicts(checkNotes(game, game.notes)) })],
  ['chances', (game) => ({ game, lines: drawChances(deriveNotes(game)) })],
  ['give', resign],
  ['help', (game) => ({ game, lines: [COMMANDS] })],
  ['?', (game) => ({ game, lines: [COMMANDS] })],
  ['quit', () => null],
  ['exit', () => null],
]);

export async function askPlayer(dialogue: Dialogue, game: Game, who = ''): Promise<Step> {
  return (
    (await dialogue.ask(who + nextGuessLabel(game), (answer) => respond(game, answer))) ?? null
  );
}

/** With letters as symbols, `hint` may be a code. It is then a guess, and `/hint` is the command. */
function respond(game: Game, answer: string): Step {
  try {
    return guess(game, answer);
  } catch (error) {
    const [name, words] = splitCommand(answer);
    const action = ACTIONS.get(name);
    if (!action || !(error instanceof BullsError)) throw error;
    return action(game, words);
  }
}

function guess(before: Game, code: string): Step {
  const game = playGuess(before, code);
  return { game, lines: [`   ${drawReply(game.history[before.history.length], game.rules)}`] };
}

function hint(game: Game): Step {
  const taken = game.hints[game.history.length];
  const hints = listHints(game, { count: taken + 1 });
  return {
    game: taken < hints.length ? recordHint(game) : game,
    lines: [`${colors.yellow(`Hint ${hints.length}:`)} ${hints[hints.length - 1].text}`],
  };
}

function resign(game: Game, words: readonly string[]): Step {
  if (words.join().toLowerCase() !== 'up') throw new Mistake('To end the game, type: give up');
  return { game: giveUp(game), lines: [] };
}

function note(before: Game, marks: readonly Mark[]): Step {
  const game = marks.reduce(toggleNote, before);
  return { game, lines: drawNotes(game) };
}

function symbolMarks(kind: 'in' | 'out', words: readonly string[], rules: Rules): Mark[] {
  if (words.length === 0) throw new Mistake(`Name the symbols, as in: ${kind} ${rules.symbols[0]}`);
  // Symbols of one character may be run together, as in a guess.
  const areShort = rules.symbols.every((symbol) => charactersOf(symbol).length === 1);
  const symbols = areShort ? words.flatMap(charactersOf) : words;
  return Array.from(new Set(symbols), (symbol) => ({ kind, symbol }));
}

function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function placeMark(kind: 'at' | 'not-at', words: readonly string[]): Mark {
  if (words.length !== 2 || !/^\d+$/.test(words[1])) {
    throw new Mistake('Name a symbol and then a place, counted from 1 on the left.');
  }
  return { kind, symbol: words[0], place: Number(words[1]) };
}
