import { checkObject } from '../checks.js';
import type { Node } from '../engine/node.js';
import { invalid } from '../error.js';
import { checkPosition, nodeOf } from '../position/position.js';
import { writeCode } from '../rules/code.js';
import { formatReply } from '../rules/reply.js';
import { afterGuess, UNLIMITED } from '../search/floors.js';
import { readCost } from '../search/most-wins.js';
import { nameOf, spellingOf, type Book } from '../strategies/book.js';
import { costOf } from './objective.js';
import type { Proof } from './prove.js';
import { keyOf, type PlayTree } from './tree.js';

/** The plan of a proof as a book, which `optimal` then plays with no search. */
export function createBook(proof: Proof): Book {
  // Of two candidates, either is a best guess.
  return bookOf(proof, ({ secrets }) => secrets.length > 2);
}

/** The book of a plan, down to the first positions that do not need a line. */
export function bookOf(proof: Proof, needsLine: (node: Node) => boolean): Book {
  const root = nodeOf(checkPosition(checkObject('proof', proof).position));
  const { tree: plan, status, maxGuesses, opening } = proof;
  if (!plan) throw invalid('A proof that found no plan makes no book.');
  const lines: string[] = [];
  const addLines = (node: Node, tree: PlayTree, depth: number): void => {
    const isGiven = node === root && opening !== undefined;
    if (depth === 0 || !(isGiven || needsLine(node))) return;
    const { total, lost } = readCost(costOf(tree, { depth, mostWins: true }));
    const guess = node.space.read(tree.guess);
    const notes = [lost > 0 && `lost=${lost}`, (isGiven || status !== 'proved') && 'unproved'];
    lines.push([formatLine(node, guess, total), ...notes.filter(Boolean)].join(' '));
    for (const child of node.children(guess)) {
      addLines(child, tree.next[keyOf(child)], afterGuess(depth));
    }
  };
  addLines(root, plan, maxGuesses ?? UNLIMITED);
  const turns = root.played.length;
  return {
    format: 'kit/bulls-book',
    version: 1,
    rules: nameOf(root.space.rules),
    maxGuesses: maxGuesses === undefined ? null : turns + maxGuesses,
    longest: turns + plan.max,
    lines,
  };
}

export function formatLine({ space, played, replies }: Node, guess: number, total: number): string {
  const write = (code: number): string =>
    writeCode(space.symbolsOf(code), spellingOf(space.rules)).replaceAll(' ', ',');
  const turns = played.map(
    (code, turn) => `${write(code)}=${formatReply(space.scoring.unpack(replies[turn]))}`,
  );
  return [...turns, write(guess), total].join(' ');
}
