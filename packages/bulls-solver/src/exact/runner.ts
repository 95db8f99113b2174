import { checkChoice, checkInteger, checkObject } from '../checks.js';
import type { Node } from '../engine/node.js';
import type { Memory } from '../search/memory.js';
import { Scanner, type Steps } from '../search/scanner.js';
import { Search } from '../search/search.js';
import type { Task } from '../task.js';
import type { PlayTree } from './tree.js';
import { describeNode, solveUnit, type ProofUnit, type ProofUnitResult } from './unit.js';

/** Workers of the caller's, each of which calls `runProofUnit`. */
export interface ProofPool {
  /** How many units it can run at once. */
  readonly size: number;
  /** Runs one unit on a worker. */
  run(unit: ProofUnit): Promise<ProofUnitResult>;
}

/** A unit, less what the runner fills in. */
export type Request = Pick<ProofUnit, 'guess' | 'maxGuesses' | 'mostWins' | 'bound'>;

/** The work between two looks at the clock: a few milliseconds. */
const SLICE = 1_000_000;

/** Runs the work of one proof, here or on a pool, until it is stopped or its budget is spent. */
export class Runner {
  work = 0;
  /** Set once some work was left undone. */
  stopped = false;
  readonly #memory: Memory = new Map();
  readonly #waiting: (() => void)[] = [];
  /** Below zero while units wait their turn. */
  #freeWorkers: number;

  constructor(
    private readonly maxWork: number,
    private readonly task: Omit<Task, 'report'>,
    private readonly pool?: ProofPool,
  ) {
    this.#freeWorkers = pool?.size ?? 1;
  }

  /** Runs a search on this thread, with pauses. Gives nothing if it was stopped. */
  async runHere<T>(node: Node, start: (search: Search) => Steps<T>): Promise<T | undefined> {
    const scanner = new Scanner(node.space, node.secrets.length);
    const steps = start(new Search(scanner, this.#memory));
    while (!this.#mustStop()) {
      const before = scanner.work;
      scanner.pauseAt = before + Math.min(SLICE, this.maxWork - this.work);
      const step = steps.next();
      this.work += scanner.work - before;
      if (this.task.mustPause) await this.task.pause();
      if (step.done) return step.value;
    }
    return undefined;
  }

  /**
   * Runs units in the order of the calls. The request is made only when its turn comes, so that it
   * carries the latest bound, and `use` has its result before the next is made.
   */
  async runUnit(
    node: Node,
    makeRequest: () => Request | null,
    use: (tree: PlayTree) => void,
  ): Promise<void> {
    this.#freeWorkers--;
    if (this.#freeWorkers < 0) await new Promise<void>((start) => this.#waiting.push(start));
    try {
      const request = makeRequest();
      if (!request || this.#mustStop()) return;
      const maxWork = this.maxWork === Infinity ? null : this.maxWork - this.work;
      const unit = { ...request, ...describeNode(node), maxWork };
      const tree = this.pool
        ? await this.#runOnPool(this.pool, unit, node.secrets.length)
        : await this.runHere(node, (search) => solveUnit(search, node, unit));
      if (tree) use(tree);
    } catch (error) {
      this.stopped = true;
      this.task.fail(error);
    } finally {
      this.#freeWorkers++;
      this.#waiting.shift()?.();
    }
  }

  async #runOnPool(pool: ProofPool, unit: ProofUnit, secrets: number): Promise<PlayTree | null> {
    // A worker cannot hear the signal, so its unit is left behind rather than waited for.
    const leftBehind = this.task.stopping.then(() => ({ tree: null, finished: false, work: 0 }));
    const result = await Promise.race([pool.run(unit), leftBehind]);
    checkResult(result, secrets);
    this.work += result.work;
    this.stopped ||= !result.finished;
    return result.tree;
  }

  #mustStop(): boolean {
    if (this.task.mustStop || this.work >= this.maxWork) this.stopped = true;
    return this.stopped;
  }
}

/** A pool that gives something else, such as the result of another unit, must not pass for a proof. */
function checkResult(result: unknown, secrets: number): void {
  const { tree, finished, work } = checkObject('pool.run()', result);
  checkChoice("pool.run's finished", finished, [true, false]);
  checkInteger("pool.run's work", work, 0);
  if (tree === null) return;
  const plan = checkObject("pool.run's tree", tree);
  checkInteger("pool.run's tree.secrets", plan.secrets, secrets, secrets);
  checkInteger("pool.run's tree.total", plan.total, secrets);
  checkObject("pool.run's tree.next", plan.next);
}
