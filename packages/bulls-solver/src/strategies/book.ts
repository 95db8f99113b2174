// The format of a book. It has a line for each position that it knows:
//
//   0123=0b1c 1456=0b2c 2574 1449
//
// gives the turns so far, a best guess, and the total of the position. A line may go on with `lost=3`,
// for the candidates that are not found in time; `max=8`, if it leads to a longer game than the book's
// `longest`; and `unproved`, if a better guess was not ruled out.
import { checkInteger, isList, wrongType } from '../checks.js';
import { memoize } from '../memoize.js';
import { hashLists } from '../rules/hash.js';
import { createRules, type Rules } from '../rules/rules.js';
import { checkStored, readJson, writeJson, type Fields } from '../stored.js';

/** The plan of a proof, as plain data. Pass it in `books`. */
export interface Book {
  /** The name of the stored format. */
  readonly format: 'kit/bulls-book';
  /** Its version. */
  readonly version: 1;
  /** The rules that it is for, with lists named by a hash. */
  readonly rules: string;
  /** The limit that it was proved for, or null if it has the least total of any plan. */
  readonly maxGuesses: number | null;
  /** The guesses of its longest game, be that over the limit. */
  readonly longest: number;
  /** The moves. */
  readonly lines: readonly string[];
}

/** One line, with its codes as text. */
export interface Line {
  readonly played: readonly string[];
  readonly guess: string;
  readonly total: number;
  readonly lost: number;
  readonly max: number;
  readonly isProved: boolean;
}

const LINE =
  /^((?:\S+=(?:\db\dc|[gy-]+) ){0,250})(\S+) (\d+)(?: lost=(\d+))?(?: max=(\d+))?( unproved)?$/;

/** Reads a book. One that is damaged, or from a later version, is refused with the cause. */
export function parseBook(input: string | Uint8Array): Book {
  return checkBook(readJson('book', input));
}

/** Writes a book as JSON, which every later version will read. */
export function formatBook(book: Book): string {
  return writeJson('book', checkBook(book));
}

export function checkBook(value: unknown): Book {
  linesByReplies(value as Book);
  return value as Book;
}

/** Checks a book, and files each line under its replies, such as `0b1c 0b2c`. */
export const linesByReplies = /* @__PURE__ */ memoize((book: Book) =>
  checkStored('book', book, fileLines, 1),
);

function fileLines({ rules, maxGuesses, longest, lines }: Fields): Map<string, Line[]> {
  if (typeof rules !== 'string') throw wrongType('rules', 'text', rules);
  if (maxGuesses !== null) checkInteger('maxGuesses', maxGuesses, 1);
  checkInteger('longest', longest, 1);
  if (!isList(lines)) throw wrongType('lines', 'a list', lines);
  const filed = new Map<string, Line[]>();
  for (const [index, line] of lines.entries()) {
    const match = typeof line === 'string' && LINE.exec(line);
    if (!match) throw wrongType(`lines[${index}]`, 'turns, a guess and a total', line);
    const [, history, guess, total, lost = 0, max = 0, unproved] = match;
    const turns = history.split(' ').slice(0, -1);
    const replies = turns.map((turn) => turn.slice(turn.lastIndexOf('=') + 1)).join(' ');
    const played = turns.map((turn) => turn.slice(0, turn.lastIndexOf('=')));
    const figures = { total: Number(total), lost: Number(lost), max: Number(max) };
    const group = filed.get(replies) ?? [];
    group.push({ played, guess, ...figures, isProved: !unproved });
    filed.set(replies, group);
  }
  return filed;
}

/** What a book calls its rules. Only in a list do the names of the symbols matter. */
export function nameOf(rules: Rules): string {
  const { length, symbols, repeats, guessRepeats, leadingZero, feedback, secrets } = rules;
  return [
    secrets ? `lists ${hashLists(rules)}` : `${length} of ${symbols.length}`,
    repeats && !secrets && 'repeats',
    guessRepeats && 'guess repeats',
    leadingZero !== 'allowed' && `leading zero ${leadingZero}`,
    feedback === 'places' && 'places',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The rules in which a book spells its codes: a list's own, or else with the symbols `0-9a-z`. */
export const spellingOf = /* @__PURE__ */ memoize((rules: Rules) =>
  rules.secrets ? rules : createRules({ ...rules, symbols: rules.symbols.length }),
);
