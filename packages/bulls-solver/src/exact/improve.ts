// A proof starts from the greedy plan and improves it in place, so there is always a best so far.
// At each large position the branches of the present guess are perfected first, side by side. That
// gives a tight bound, against which each other guess is one unit.
import type { Node } from '../engine/node.js';
import { below, IMPOSSIBLE, UNLIMITED } from '../search/floors.js';
import type { Scanner, Steps } from '../search/scanner.js';
import { rankGreedily } from '../strategies/greedy.js';
import { missingBits } from '../strategies/measures.js';
import type { Runner, Task } from './runner.js';
import { joinTrees, keyOf, type PlayTree } from './tree.js';

/** One position to perfect. */
export interface Goal {
  readonly node: Node;
  readonly depth: number;
  /** Its share of the progress of the proof. */
  readonly share: number;
  /** Whether the result is no longer needed. */
  readonly isMoot: () => boolean;
  /** Takes each better plan. */
  readonly publish: (tree: PlayTree) => void;
}

export interface Context {
  readonly runner: Runner;
  /** A position of up to so many candidates is one unit. */
  readonly unitSize: number;
  readonly advance: (share: number) => void;
}

/** With so few guesses to try, as units they would leave the other workers idle. */
const FEW = 3;
const GREEDY = { count: 1, maxWork: 10_000_000 };

export function* greedyTree(scanner: Scanner, node: Node, first?: number): Steps<PlayTree> {
  const guess = first ?? rankGreedily(node, missingBits, GREEDY)[0].guess;
  if ((scanner.work += 2000 * node.secrets.length) > scanner.pauseAt) yield;
  const next: Record<string, PlayTree> = {};
  for (const child of node.children(guess)) next[keyOf(child)] = yield* greedyTree(scanner, child);
  return joinTrees(node.space.write(guess), node.secrets.length, next);
}

export function costOf({ total, max }: PlayTree, depth: number): number {
  return depth === UNLIMITED || max <= depth ? total : IMPOSSIBLE;
}

export async function improve(context: Context, goal: Goal, start: PlayTree): Promise<void> {
  const { runner, unitSize, advance } = context;
  const { node, depth, share, isMoot, publish } = goal;
  let best = start;
  let bestRank = -1;
  // A tie goes to the earlier guess, whichever worker is first to finish.
  const offer = (tree: PlayTree, rank: number): void => {
    const gain = costOf(best, depth) - costOf(tree, depth);
    if (gain < 0 || (gain === 0 && rank > bestRank)) return;
    publish((best = tree));
    bestRank = rank;
  };
  const tryOut = async (
    guess: string | null,
    floor: number,
    rank: number,
    part: number,
  ): Promise<void> => {
    const makeTask = (): Task | null => {
      const bound = costOf(best, depth);
      return floor < bound && !isMoot()
        ? { guess, bound, maxGuesses: depth === UNLIMITED ? null : depth }
        : null;
    };
    await runner.runUnit(node, makeTask, (tree) => {
      offer(tree, rank);
    });
    advance(part);
  };

  if (node.secrets.length <= unitSize || depth <= 2) {
    await tryOut(null, depth > 0 ? 2 * node.secrets.length - 1 : IMPOSSIBLE, 0, share);
    return;
  }
  const contenders = await runner.runHere(node, ({ scanner }) =>
    scanner.contenders(node, depth, costOf(start, depth)),
  );
  const others = (contenders ?? []).filter(({ guess }) => node.space.write(guess) !== start.guess);
  const each = share / (others.length + 1);
  const perfect = (tree: PlayTree, rank: number): Promise<void> =>
    improveBranches(
      context,
      {
        ...goal,
        share: each,
        publish: (better) => {
          offer(better, rank);
        },
      },
      tree,
    );

  await perfect(start, -1);
  await Promise.all(
    others.map(async ({ guess, floor }, rank) => {
      if (others.length >= FEW) return tryOut(node.space.write(guess), floor, rank, each);
      const tree = await runner.runHere(node, ({ scanner }) => greedyTree(scanner, node, guess));
      if (!tree) return;
      offer(tree, rank);
      await perfect(tree, rank);
    }),
  );
}

async function improveBranches(context: Context, goal: Goal, tree: PlayTree): Promise<void> {
  const { node, depth, share, publish } = goal;
  const children = node.children(node.space.read(tree.guess));
  // The work of a position grows with about the cube of its size.
  const weigh = ({ secrets }: Node): number => secrets.length ** 3;
  const weights = children.reduce((sum, child) => sum + weigh(child), 0);
  let { next } = tree;
  // One branch that cannot keep to the limit rules the guess out.
  let ruledOut = false;
  const isMoot = (): boolean => ruledOut || goal.isMoot();
  await Promise.all(
    children
      .sort((a, b) => weigh(b) - weigh(a))
      .map(async (child) => {
        const key = keyOf(child);
        const graft = (branch: PlayTree): void => {
          next = { ...next, [key]: branch };
          publish(joinTrees(tree.guess, tree.secrets, next));
        };
        const part = (share * weigh(child)) / weights;
        await improve(
          context,
          { node: child, depth: below(depth), share: part, isMoot, publish: graft },
          next[key],
        );
        if (costOf(next[key], below(depth)) === IMPOSSIBLE) ruledOut = true;
      }),
  );
}
