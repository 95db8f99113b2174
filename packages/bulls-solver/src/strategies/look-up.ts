// Finds a position in the books. Of positions that differ only by a renaming, a book needs just one.
import books from '../data/books.json' with { type: 'json' };
import type { Node } from '../engine/node.js';
import { findRenamings, UNNAMED, type Renaming } from '../engine/renaming.js';
import type { Space } from '../engine/space.js';
import { createDice } from '../random.js';
import { readCode } from '../rules/code.js';
import { formatReply } from '../rules/reply.js';
import { createRules, type Rules, type RulesOptions } from '../rules/rules.js';
import { checkBook, linesByReplies, nameOf, spellingOf, type Book, type Line } from './book.js';
import type { Move, StrategyRequest } from './strategy.js';

/** Written by scripts/books.ts. Of the books for one set of rules, the least total comes first. */
export const BOOKS = /* @__PURE__ */ freezeAll(books as readonly Book[]);

function freezeAll(all: readonly Book[]): readonly Book[] {
  return Object.freeze(
    all.map((book) => Object.freeze({ ...book, lines: Object.freeze(book.lines) })),
  );
}

type Query = Pick<StrategyRequest, 'books' | 'maxGuesses' | 'seed'>;

/** The books that were proved for the limit, or always win within it. The caller's come first. */
export function findBooks(rules: Rules, { books = [], maxGuesses = Infinity }: Query): Book[] {
  const name = nameOf(rules);
  const fits = ({ rules: its, maxGuesses: limit, longest }: Book): boolean =>
    its === name && (limit === maxGuesses || longest <= Math.min(limit ?? Infinity, maxGuesses));
  // A caller's own book is followed even where a search might beat it.
  return [...books, ...BOOKS].filter(
    (book) => fits(book) && (isBestWithin(book, maxGuesses) || !BOOKS.includes(book)),
  );
}

/** With more guesses to spare than its proof had, a book may be beaten. */
function isBestWithin(book: Book, maxGuesses: number): boolean {
  return maxGuesses <= (book.maxGuesses ?? Infinity);
}

/** Whether the solver would use a book under these rules, and this limit if there is one. */
export function bookApplies(book: Book, rules?: RulesOptions, maxGuesses?: number): boolean {
  return findBooks(createRules(rules), { books: [checkBook(book)], maxGuesses }).includes(book);
}

/** The move of the first book that has the position. */
export function lookUp(node: Node, query: Query): Move | undefined {
  const { space, secrets } = node;
  const { seed, maxGuesses = Infinity } = query;
  const replies = node.replies.map((reply) => formatReply(space.scoring.unpack(reply))).join(' ');
  for (const book of findBooks(space.rules, query)) {
    for (const line of linesByReplies(book).get(replies) ?? []) {
      const guess = line.max <= maxGuesses ? adapt(line, node, seed) : undefined;
      if (guess === undefined) continue;
      const exact = line.isProved && isBestWithin(book, maxGuesses);
      const move = { guess, exact, total: line.total };
      return maxGuesses === Infinity ? move : { ...move, won: secrets.length - line.lost };
    }
  }
  return undefined;
}

/** A line's guess, if a renaming makes the line this game. A seed picks among the renamings that do. */
function adapt(line: Line, { space, played }: Node, seed?: string): number | undefined {
  const read = (code: string): number => space.codeOf(readCode(code, spellingOf(space.rules)));
  const opening = line.played.map(read);
  if (space.isListed) {
    return opening.every((code, turn) => code === played[turn]) ? read(line.guess) : undefined;
  }
  const renamings = findRenamings(space, opening, played);
  if (renamings.length === 0) return undefined;
  const roll = seed === undefined ? () => 0 : createDice(`${seed}/${played.length}`);
  return rename(space, read(line.guess), renamings[roll(renamings.length)], roll);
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
