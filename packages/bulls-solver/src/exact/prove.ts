import { checkChoice, checkInteger, checkKeys, checkObject, wrongType } from '../checks.js';
import { invalid, refusal } from '../error.js';
import {
  checkPosition,
  createPosition,
  isWon,
  nodeOf,
  type Position,
} from '../position/position.js';
import type { RulesOptions } from '../rules/rules.js';
import { UNLIMITED } from '../search/floors.js';
import { Task } from '../task.js';
import { greedyTree } from './greedy-tree.js';
import { improve, improveBranches } from './improve.js';
import { isAllowed, type Objective } from './objective.js';
import { Runner, type ProofPool } from './runner.js';
import { histogramOf, winsWithin, type PlayTree } from './tree.js';
import { checkSize, depthOf } from './unit.js';

/** Options of `prove`. */
export interface ProofOptions {
  /** Proves these rules from the first move. Default: the classic game. */
  readonly rules?: RulesOptions;
  /** Proves this position instead. At most 65,536 secrets may fit. */
  readonly position?: Position;
  /** Finds the best plan that starts with this guess. Default: any guess. */
  readonly opening?: string;
  /** No game may take more guesses than this, from the position on: 1 to 50. Default: any number. */
  readonly maxGuesses?: number;
  /**
   * With `maxGuesses`: finds the plan that wins the most secrets in time, where it cannot win all.
   * Of those it takes one with the fewest guesses up to the limit. Default false.
   */
  readonly mostWins?: boolean;
  /** The budget, at about one unit for a guess scored against a secret. Default: none. */
  readonly maxWork?: number;
  /** Workers to share the work. Default: this thread, with frequent pauses. */
  readonly pool?: ProofPool;
  /** Stops the proof, which then gives its best plan so far. */
  readonly signal?: AbortSignal;
  /** Told after each unit. */
  readonly onProgress?: (progress: ProofProgress) => void;
}

/** How far a proof has come. */
export interface ProofProgress {
  /** A rough share of the work that is done, from 0 to 1. */
  readonly fraction: number;
  /** The best total so far, or null if no plan keeps to `maxGuesses` yet. */
  readonly total: number | null;
  /** Only with `maxGuesses`: the secrets that the best plan so far finds in time. */
  readonly won?: number;
  /** The work spent. */
  readonly work: number;
}

/** The outcome of `prove`. Without a plan, `total`, `mean` and `max` are null too. */
export interface Proof {
  /**
   * - `proved`: no plan has a lower total or, with `mostWins`, more wins.
   * - `impossible`: no plan keeps to `maxGuesses`, or no secret fits.
   * - `stopped`: the signal or the budget ended it, and the plan is the best so far.
   */
  readonly status: 'proved' | 'impossible' | 'stopped';
  /** The position that the plan starts from. */
  readonly position: Position;
  /** The first guess, if it was given. Only plans that start with it were compared. */
  readonly opening?: string;
  /** The limit, if one was given. */
  readonly maxGuesses?: number;
  /** How many secrets fit it. */
  readonly secrets: number;
  /** Only with `maxGuesses`: the secrets that the plan finds in time. */
  readonly won?: number;
  /** The guesses that the plan needs, summed over the secrets. Late ones count in full. */
  readonly total: number | null;
  /** Guesses per secret. */
  readonly mean: number | null;
  /** The guesses of its longest game. Another plan with the same total may need fewer. */
  readonly max: number | null;
  /** `histogram[0]` counts the wins in one guess, and so on. */
  readonly histogram: readonly number[];
  /** The plan. A finished proof gives the same one with any pool, or none. */
  readonly tree: PlayTree | null;
  /** The work spent. */
  readonly work: number;
}

/**
 * Finds by search, with no book, the plan that needs the fewest guesses on average. If the pool or
 * `onProgress` fails, it rejects with that error, whose `partial` is the `Proof` so far.
 */
export async function prove(options: ProofOptions = {}): Promise<Proof> {
  const { position, objective, maxWork } = readOptions(options);
  const node = checkSize(nodeOf(position));
  const secrets = node.secrets.length;
  const opening = options.opening === undefined ? undefined : node.space.read(options.opening);
  const given = {
    ...(opening !== undefined && { opening: node.space.write(opening) }),
    ...(objective.depth < UNLIMITED && { maxGuesses: objective.depth }),
  };
  const task = new Task(options);
  const runner = new Runner(maxWork, task, options.pool);
  let tree: PlayTree | null = null;
  let wins = objective.depth < UNLIMITED && { won: 0 };
  const publish = (better: PlayTree): void => {
    tree = isAllowed(better, objective) ? better : null;
    wins &&= { won: tree ? winsWithin(tree, objective.depth) : 0 };
  };
  let fraction = 0;
  const advance = (share: number): void => {
    if (runner.stopped) return;
    fraction = Math.min(1, fraction + share);
    task.report({ fraction, total: tree?.total ?? null, ...wins, work: runner.work });
  };
  const conclude = (): Proof => {
    const ending = tree ? 'proved' : 'impossible';
    const status = runner.stopped ? 'stopped' : ending;
    const plan = tree
      ? {
          total: tree.total,
          mean: tree.total / secrets,
          max: tree.max,
          histogram: histogramOf(tree),
        }
      : { total: null, mean: null, max: null, histogram: [] };
    return { status, position, ...given, secrets, ...wins, ...plan, tree, work: runner.work };
  };

  return task.run(async () => {
    if (secrets === 0) return;
    const start = await runner.runHere(node, ({ scanner }) => greedyTree(scanner, node, opening));
    if (!start) return;
    publish(start);
    advance(0);
    const context = { runner, unitSize: unitSizeFor(secrets), advance };
    const goal = { ...objective, node, share: 1, isCancelled: () => false, publish };
    await (opening === undefined ? improve : improveBranches)(context, goal, start);
  }, conclude);
}

/** Units small enough to keep every worker busy, and large enough to be worth sending. */
function unitSizeFor(secrets: number): number {
  return Math.min(1000, Math.max(30, secrets / 12));
}

function readOptions(options: ProofOptions): {
  position: Position;
  objective: Objective;
  maxWork: number;
} {
  checkKeys('options', options, [
    'rules',
    'position',
    'opening',
    'maxGuesses',
    'mostWins',
    'maxWork',
    'pool',
    'signal',
    'onProgress',
  ]);
  const { rules, maxGuesses = null, mostWins = false, maxWork = Infinity, pool } = options;
  if (rules && options.position) {
    throw invalid('Give rules or a position, not both.');
  }
  const position = checkPosition(options.position ?? createPosition({ rules }));
  if (isWon(position)) throw refusal('game-over', 'already-won', {});
  if (pool !== undefined) {
    const { size, run } = checkObject('pool', pool);
    checkInteger('pool.size', size, 1, 1024);
    if (typeof run !== 'function') throw wrongType('pool.run', 'a function', run);
  }
  checkInteger('maxWork', maxWork, 1);
  if (checkChoice('mostWins', mostWins, [true, false]) && maxGuesses === null) {
    throw invalid('mostWins needs maxGuesses.');
  }
  return { position, objective: { depth: depthOf(maxGuesses), mostWins }, maxWork };
}
