// Chooses the lines of the built-in books. Their format is in src/strategies/book.ts.
import { Node } from '../src/engine/node.js';
import { findRenamings } from '../src/engine/renaming.js';
import { spaceOf } from '../src/engine/space.js';
import { bookOf, formatLine } from '../src/exact/book.js';
import { runProofUnit, type Proof } from '../src/exact/index.js';
import { describeNode } from '../src/exact/unit.js';
import type { Book, Rules } from '../src/index.js';
import { IMPOSSIBLE } from '../src/search/floors.js';
import { Scanner } from '../src/search/scanner.js';
import { Search } from '../src/search/search.js';
import { BOOKS } from '../src/strategies/look-up.js';
import { rankOptimally } from '../src/strategies/optimal.js';
import { DEFAULT_WORK } from '../src/strategies/strategy.js';

/** A position that the solver can search with this much work is left out of its book. */
const SEARCH_WORK = 3_000_000;
/** The coach searches positions of up to so many candidates. */
const SEARCHED_BY_COACH = 60;

/** The books as they are now. The solver loses them, or every position in them would seem easy. */
export const oldBooks = (BOOKS as Book[]).splice(0);

/** The hard positions of a plan. One without `maxGuesses` must have the least total of any. */
export function mainBook(proof: Proof): Book {
  const empty = bookOf(proof, () => false);
  const isSettled = (node: Node, maxWork: number, maxGuesses?: number): boolean => {
    const search = new Search(new Scanner(node.space, node.secrets.length));
    const [move] = rankOptimally(node, { count: 1, maxWork, maxGuesses, books: [empty] }, search);
    return move.exact && search.scanner.work <= maxWork;
  };
  const isEasy = (node: Node): boolean =>
    proof.maxGuesses === undefined
      ? isSettled(node, SEARCH_WORK) && isSettled(node, DEFAULT_WORK, empty.longest)
      : isSettled(node, SEARCH_WORK, proof.maxGuesses);
  return bookOf(proof, (node) => !isEasy(node));
}

/** The large positions that any guesses lead to within `turns` turns. */
export function* sideLines(
  rules: Rules,
  longest: number,
  turns: number,
  node = new Node(spaceOf(rules)),
): Generator<string> {
  if (turns === 0) return;
  for (const guess of distinctGuesses(node)) {
    for (const child of node.children(guess)) {
      if (child.secrets.length <= SEARCHED_BY_COACH) continue;
      yield sideLine(child, longest);
      yield* sideLines(rules, longest, turns - 1, child);
    }
  }
}

function sideLine(node: Node, longest: number): string {
  const unit = { ...describeNode(node), maxWork: null };
  const { tree } = runProofUnit({ ...unit, guess: null, maxGuesses: null, bound: IMPOSSIBLE });
  if (!tree) throw new Error('Without a limit, every position has a plan.');
  const { guess, total, max } = tree;
  const turns = node.played.length;
  const isShortEnough =
    turns + max <= longest ||
    runProofUnit({ ...unit, guess, maxGuesses: longest - turns, bound: total + 1 }).tree !== null;
  const line = formatLine(node, node.space.read(guess), total);
  return isShortEnough ? line : `${line} max=${turns + max}`;
}

function distinctGuesses({ space, played }: Node): number[] {
  const distinct: number[] = [];
  for (const guess of space.guesses) {
    const isLike = (other: number): boolean =>
      findRenamings(space, [...played, other], [...played, guess]).length > 0;
    if (!distinct.some(isLike)) distinct.push(guess);
  }
  return distinct;
}
