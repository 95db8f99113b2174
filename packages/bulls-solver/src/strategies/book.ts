// A book is text, with a line for each position that is too hard to search on the spot:
//
//   0123=0b1c 1456=0b2c 2574 1449
//
// gives the turns so far, a best guess, and the total of the position. A line may end in `lost=3`,
// for the candidates that are not found in time, or in `max=8`, if it leads to a longer game than
// the book's `maxGuesses`. Of positions that differ only by a renaming, one is listed.
import type { Node } from '../engine/node.js';
import { findRenamings, UNNAMED, type Renaming } from '../engine/renaming.js';
import type { Space } from '../engine/space.js';
import { createDice } from '../random.js';
import { formatReply } from '../rules/reply.js';
import type { Book, Move } from './strategy.js';

/** The book for the rules, and for the limit on the guesses of a game if there is one. */
export function findBook(
  { rules }: Space,
  books: readonly Book[],
  maxGuesses = Infinity,
): Book | undefined {
  if (rules.secrets || rules.guessRepeats) return undefined;
  const fitsRules = ({ length = 4, symbols, repeats, noLeadingZero = false }: Book): boolean =>
    length === rules.length &&
    symbols === rules.symbols.length &&
    repeats === rules.repeats &&
    noLeadingZero === (rules.leadingZero !== 'allowed');
  const fitsLimit = (book: Book): boolean =>
    book.mostWins ? book.maxGuesses === maxGuesses : book.maxGuesses <= maxGuesses;
  return books.find((book) => fitsRules(book) && fitsLimit(book));
}

/** The book's move if it has one, renamed to fit the game. A seed picks among the renamings that fit. */
export function lookUp(book: Book, node: Node, seed?: string, maxGuesses = Infinity): Move[] {
  const { space, secrets, played } = node;
  for (const line of linesWithReplies(book, node)) {
    const renamings = findRenamings(space, line.played, played);
    if (renamings.length === 0 || line.max > maxGuesses) continue;
    const roll = seed === undefined ? () => 0 : createDice(`${seed}/${played.length}`);
    const guess = rename(space, line.guess, renamings[roll(renamings.length)], roll);
    const move = { guess, exact: true, total: line.total };
    return [maxGuesses === Infinity ? move : { ...move, won: secrets.length - line.lost }];
  }
  return [];
}

interface Line {
  readonly played: readonly number[];
  readonly guess: number;
  readonly total: number;
  readonly lost: number;
  readonly max: number;
}

/** The lines whose replies are those of the position, whatever their guesses. */
function linesWithReplies(book: Book, { space, replies }: Node): Line[] {
  const turns = replies.map((reply) => `\\d+=${formatReply(space.unpackReply(reply))} `).join('');
  const pattern = new RegExp(`^${turns}(\\d+) (\\d+)(?: lost=(\\d+))?(?: max=(\\d+))?$`, 'gm');
  const readCode = (word: string): number =>
    space.codeOf(Array.from(word.slice(0, space.length), Number));
  return Array.from(book.lines.matchAll(pattern), ([line, guess, total, lost = 0, max = 0]) => ({
    played: line.split(' ', replies.length).map(readCode),
    guess: readCode(guess),
    total: Number(total),
    lost: Number(lost),
    max: Number(max),
  }));
}

/** Applies a renaming. `roll` picks from the unused names for each symbol that it leaves open. */
function rename(
  space: Space,
  code: number,
  { places, names }: Renaming,
  roll: (sides: number) => number,
): number {
  const unused = [...names.keys()].filter((name) => !names.includes(name));
  const takeUnused = (): number => unused.splice(roll(unused.length), 1)[0];
  const allNames = names.map((name) => (name === UNNAMED ? takeUnused() : name));
  const symbols = space.symbolsOf(code);
  return space.codeOf(places.map((place) => allNames[symbols[place]]));
}
