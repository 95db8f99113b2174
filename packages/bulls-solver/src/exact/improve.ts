// A proof starts from the greedy plan and improves it in place, so there is always a best so far.
// At each large position the branches of the present guess are perfected first, side by side. That
// gives a tight bound, against which each other guess is one unit.
import type { Node } from '../engine/node.js';
import { afterGuess, idealTotal, UNLIMITED } from '../search/floors.js';
import { greedyTree } from './greedy-tree.js';
import { Incumbent } from './incumbent.js';
import { isAllowed, searchFor, type Objective } from './objective.js';
import type { Request, Runner } from './runner.js';
import { joinTrees, keyOf, type PlayTree } from './tree.js';

/** One position to perfect. */
export interface Goal extends Objective {
  readonly node: Node;
  /** Its share of the progress of the proof. */
  readonly share: number;
  /** Whether the result is no longer needed. */
  readonly isCancelled: () => boolean;
  /** Takes each better plan. */
  readonly publish: (tree: PlayTree) => void;
}

/** What all the goals of one proof share. */
export interface Context {
  readonly runner: Runner;
  /** A position of up to so many candidates is one unit. */
  readonly unitSize: number;
  /** Reports that a share of the proof is done. */
  readonly advance: (share: number) => void;
}

/** What one unit is to try. */
interface Trial {
  /** The first guess, or null for all of them. */
  readonly guess: string | null;
  /** A lower bound on its total. */
  readonly floor: number;
  /** Its place among the guesses of the position, which decides ties. */
  readonly rank: number;
}

/** With fewer rivals than this, a unit for each would leave the other workers idle. */
const MIN_RIVAL_UNITS = 3;

/** Publishes ever better plans for the goal, the last of which is the best there is. */
export async function improve(context: Context, goal: Goal, start: PlayTree): Promise<void> {
  const { runner, unitSize } = context;
  const { node, depth } = goal;
  if (depth === 0) return;
  const incumbent = new Incumbent(start, goal, goal.publish);
  if (node.secrets.length <= unitSize || depth <= 2) {
    const floor = idealTotal(node.secrets.length);
    await runTrial(context, goal, incumbent, { guess: null, floor, rank: 0 });
    return;
  }

  const contenders = await runner.runHere(node, (search) =>
    searchFor(goal, search).contenders(node, depth, incumbent.cost),
  );
  const rivals = (contenders ?? []).filter(({ guess }) => node.space.write(guess) !== start.guess);
  const goalOfGuess = (rank: number): Goal => ({
    ...goal,
    share: goal.share / (rivals.length + 1),
    publish: (tree) => {
      incumbent.offer(tree, rank);
    },
  });

  await improveBranches(context, goalOfGuess(Incumbent.STARTING_RANK), start);
  await Promise.all(
    rivals.map(({ guess, floor }, rank) => {
      const rivalGoal = goalOfGuess(rank);
      if (rivals.length < MIN_RIVAL_UNITS) return improveGuess(context, rivalGoal, guess);
      const trial = { guess: node.space.write(guess), floor, rank };
      return runTrial(context, rivalGoal, incumbent, trial);
    }),
  );
}

/** Runs one unit, unless the incumbent is out of its reach by the time that its turn comes. */
async function runTrial(
  { runner, advance }: Context,
  { node, depth, mostWins, share, isCancelled }: Goal,
  incumbent: Incumbent,
  { guess, floor, rank }: Trial,
): Promise<void> {
  const makeRequest = (): Request | null => {
    if (floor >= incumbent.cost || isCancelled()) return null;
    const maxGuesses = depth === UNLIMITED ? null : depth;
    return { guess, bound: incumbent.cost, maxGuesses, ...(mostWins && { mostWins }) };
  };
  await runner.runUnit(node, makeRequest, (tree) => {
    incumbent.offer(tree, rank);
  });
  advance(share);
}

/** Perfects the plan that starts with `guess`. */
async function improveGuess(context: Context, goal: Goal, guess: number): Promise<void> {
  const { node, publish } = goal;
  const tree = await context.runner.runHere(node, ({ scanner }) =>
    greedyTree(scanner, node, guess),
  );
  if (!tree) return;
  publish(tree);
  await improveBranches(context, goal, tree);
}

/** Keeps the first guess of a plan, and perfects what follows each reply. */
export async function improveBranches(context: Context, goal: Goal, tree: PlayTree): Promise<void> {
  const { node } = goal;
  const depth = afterGuess(goal.depth);
  const children = node.children(node.space.read(tree.guess));
  children.sort((a, b) => effortOf(b) - effortOf(a));
  const effort = children.reduce((sum, child) => sum + effortOf(child), 0);
  let branches = tree.next;
  // One branch that cannot keep to the limit rules the guess out.
  let isRuledOut = false;

  const improveBranch = async (child: Node): Promise<void> => {
    const key = keyOf(child);
    const branchGoal: Goal = {
      node: child,
      depth,
      mostWins: goal.mostWins,
      share: (goal.share * effortOf(child)) / effort,
      isCancelled: () => isRuledOut || goal.isCancelled(),
      publish: (branch) => {
        branches = { ...branches, [key]: branch };
        goal.publish(joinTrees(tree.guess, tree.secrets, branches));
      },
    };
    await improve(context, branchGoal, branches[key]);
    if (!isAllowed(branches[key], branchGoal)) isRuledOut = true;
  };
  await Promise.all(children.map(improveBranch));
}

/** The work of a position grows with about the cube of its size. */
function effortOf({ secrets }: Node): number {
  return secrets.length ** 3;
}
