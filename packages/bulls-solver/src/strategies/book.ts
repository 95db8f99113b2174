// A book is text, with a line for each position that is too hard to search on the spot:
//
//   0123=0b1c 1456=0b2c 2574 1449
//
// gives the turns so far, a best guess, and the total of the position. Of positions that differ
// only by a renaming, one is listed.
import type { Node } from '../engine/node.js';
import { findRenamings } from '../engine/renaming.js';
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
  const { space, played, replies } = node;
  const turns = replies.map((reply) => `\\d+=${formatReply(space.unpackReply(reply))} `).join('');
  for (const [line] of book.lines.matchAll(new RegExp(`^${turns}\\d+ \\d+$`, 'gm'))) {
    const words = line.split(' ');
    const total = Number(words.pop());
    const codes = words.map((word) => space.codeOf(Array.from(word.slice(0, 4), Number)));
    const renamings = findRenamings(space, codes.slice(0, -1), played);
    if (renamings.length === 0) continue;

    const roll = seed === undefined ? () => 0 : createDice(`${seed}/${played.length}`);
    const { places, names } = renamings[roll(renamings.length)];
    const unused = names.map((_, name) => name).filter((name) => !names.includes(name));
    const allNames = names.map((name) =>
      name < 0 ? unused.splice(roll(unused.length), 1)[0] : name,
    );
    const symbols = space.symbolsOf(codes[played.length]);
    return [
      { guess: space.codeOf(places.map((place) => allNames[symbols[place]])), exact: true, total },
    ];
  }
  return [];
}
