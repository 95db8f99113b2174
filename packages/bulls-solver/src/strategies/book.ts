// A book is text, with a line for each position that is too hard to search on the spot:
//
//   0123=0b1c 1456=0b2c 2574 1449
//
// gives the turns so far, a best guess, and the total of the position. Of positions that differ
// only by a renaming, one is listed.
import type { Node } from '../engine/node.js';
import { findRenamings, UNNAMED, type Renaming } from '../engine/renaming.js';
import type { Space } from '../engine/space.js';
import { createDice } from '../random.js';
import { formatReply } from '../rules/reply.js';
import type { Move } from './strategy.js';

/** The best play of one game of four places. */
export interface Book {
  readonly symbols: number;
  readonly repeats: boolean;
  /** The longest game that the best play needs. */
  readonly maxGuesses: number;
  readonly lines: string;
}

export function findBook({ rules }: Space, books: readonly Book[]): Book | undefined {
  if (rules.length !== 4 || rules.leadingZero !== 'allowed') return undefined;
  return books.find(
    ({ symbols, repeats }) => symbols === rules.symbols.length && repeats === rules.repeats,
  );
}

/** The book's move if it has one, renamed to fit the game. A seed picks among the renamings that fit. */
export function lookUp(book: Book, node: Node, seed?: string): Move[] {
  const { space, played } = node;
  for (const line of linesWithReplies(book, node)) {
    const renamings = findRenamings(space, line.played, played);
    if (renamings.length === 0) continue;
    const roll = seed === undefined ? () => 0 : createDice(`${seed}/${played.length}`);
    const guess = rename(space, line.guess, renamings[roll(renamings.length)], roll);
    return [{ guess, exact: true, total: line.total }];
  }
  return [];
}

interface Line {
  readonly played: readonly number[];
  readonly guess: number;
  readonly total: number;
}

/** The lines whose replies are those of the position, whatever their guesses. */
function linesWithReplies(book: Book, { space, replies }: Node): Line[] {
  const turns = replies.map((reply) => `\\d+=${formatReply(space.unpackReply(reply))} `).join('');
  const lines = book.lines.match(new RegExp(`^${turns}\\d+ \\d+$`, 'gm')) ?? [];
  const readCode = (word: string): number =>
    space.codeOf(Array.from(word.slice(0, space.length), Number));
  return lines.map((line) => {
    const words = line.split(' ');
    const [guess, total] = words.slice(-2);
    return {
      played: words.slice(0, -2).map(readCode),
      guess: readCode(guess),
      total: Number(total),
    };
  });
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
