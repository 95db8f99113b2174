// Finds the lines of a book. Their format is in src/strategies/book.ts.
import { Node } from '../src/engine/node.js';
import { findRenamings } from '../src/engine/renaming.js';
import { spaceOf } from '../src/engine/space.js';
import { prove, runProofUnit, type PlayTree } from '../src/exact/index.js';
import { costOf } from '../src/exact/objective.js';
import { keyOf } from '../src/exact/tree.js';
import { createRules, formatReply, type Book, type Rules } from '../src/index.js';
import { positionOf } from '../src/position/position.js';
import { IMPOSSIBLE } from '../src/search/floors.js';
import { readCost } from '../src/search/most-wins.js';
import { Scanner } from '../src/search/scanner.js';
import { Search } from '../src/search/search.js';
import { rankOptimally } from '../src/strategies/optimal.js';
import { DEFAULT_WORK } from '../src/strategies/strategy.js';

export type Game = Omit<Book, 'lines' | 'maxGuesses'> & { readonly maxGuesses?: number };

/** A position that the solver can search with this much work is left out of its book. */
const SEARCH_WORK = 3_000_000;
/** The coach searches positions of up to so many candidates. */
const SEARCHED_BY_COACH = 60;

function rulesOf({ length, symbols, repeats, noLeadingZero }: Game): Rules {
  return createRules({
    length,
    symbols,
    repeats,
    leadingZero: noLeadingZero ? 'never' : 'allowed',
  });
}

export async function provePlan(game: Game): Promise<PlayTree> {
  const { maxGuesses, mostWins } = game;
  const { tree } = await prove({ rules: rulesOf(game), maxGuesses, mostWins });
  if (!tree) throw new Error(`No plan keeps to the limit of ${JSON.stringify(game)}.`);
  return tree;
}

function lineOf(node: Node, ...words: (string | number)[]): string {
  const turns = positionOf(node).history.map((turn) => `${turn.guess}=${formatReply(turn.reply)}`);
  return [...turns, ...words].join(' ');
}

/** The hard positions of one plan. `book` has no lines yet. */
export function* mainLines(
  book: Book,
  tree: PlayTree,
  node = new Node(spaceOf(rulesOf(book))),
): Generator<string> {
  const { mostWins = false, maxGuesses } = book;
  if (isEasy(book, node)) return;
  const depth = maxGuesses - node.played.length;
  const { total, lost } = readCost(costOf(tree, { depth, mostWins }));
  yield lineOf(node, tree.guess, total, ...(lost > 0 ? [`lost=${lost}`] : []));
  for (const child of node.children(node.space.read(tree.guess))) {
    yield* mainLines(book, tree.next[keyOf(child)], child);
  }
}

/** Whether the solver can do without a line, both for the book's aim and under its limit. */
function isEasy(book: Book, node: Node): boolean {
  const isSettled = (maxWork: number, maxGuesses?: number): boolean => {
    const search = new Search(new Scanner(node.space, node.secrets.length));
    const [move] = rankOptimally(node, { count: 1, maxWork, maxGuesses }, [book], search);
    return move.exact && search.scanner.work <= maxWork;
  };
  if (book.mostWins) return isSettled(SEARCH_WORK, book.maxGuesses);
  return isSettled(SEARCH_WORK) && isSettled(DEFAULT_WORK, book.maxGuesses);
}

/** The large positions that any guesses lead to within `turns` turns. */
export function* sideLines(
  game: Omit<Book, 'lines'>,
  turns: number,
  node = new Node(spaceOf(rulesOf(game))),
): Generator<string> {
  if (turns === 0) return;
  for (const guess of distinctGuesses(node)) {
    for (const child of node.children(guess)) {
      if (child.secrets.length <= SEARCHED_BY_COACH) continue;
      yield sideLine(child, game.maxGuesses);
      yield* sideLines(game, turns - 1, child);
    }
  }
}

function sideLine(node: Node, maxGuesses: number): string {
  const unit = { position: positionOf(node), maxWork: null };
  const { tree } = runProofUnit({ ...unit, guess: null, maxGuesses: null, bound: IMPOSSIBLE });
  if (!tree) throw new Error('Without a limit, every position has a plan.');
  const { guess, total, max } = tree;
  const turns = node.played.length;
  const keepsToLimit =
    turns + max <= maxGuesses ||
    runProofUnit({ ...unit, guess, maxGuesses: maxGuesses - turns, bound: total + 1 }).tree !==
      null;
  return lineOf(node, guess, total, ...(keepsToLimit ? [] : [`max=${turns + max}`]));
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
