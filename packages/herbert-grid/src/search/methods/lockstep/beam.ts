// Writes a stretch of code by beam search, for all visits to the stretch in lockstep. Each new term
// is thus tried on the whole figure at once, and not only on its first round, which is often so
// small that anything fits.

import type { Job } from '../../job/job.js';
import { type Code, NONE, type Program, type Term } from '../../program/tree.js';
import { TURNS } from '../../program/words.js';
import { mix } from '../../work/bits.js';
import { COST } from '../../work/costs.js';
import { MAX_ROWS, type Position, Robots } from './robots.js';
import type { Trace, Visit } from './trace.js';

/** A stretch has to be safe at this many visits, and end in the right place at them. */
const MIN_VISITS = 3;
const SEEN_SIZE = 1 << 12;

export interface BeamOptions {
  readonly terms: Code;
  /** The bytes of each term. */
  readonly costs: readonly number[];
  readonly width: number;
  readonly maxBytes: number;
  /** It gives up after this many bytes with no gain. */
  readonly patience: number;
  /** How much it counts against a draft that a robot is a step further from where it has to end. */
  readonly pull: number;
}

/** The start of a stretch: an earlier draft, then a turn and a term. */
interface Draft extends Position {
  readonly before: Draft | undefined;
  readonly turn: number;
  readonly term: number;
  readonly worth: number;
  readonly estimate: number;
  /** Of the robots' states. */
  readonly hash: number;
  /** Only a draft that is extended gets one. */
  row: number;
}

/** Code that can stand in for the marked stretch. */
export interface Filling {
  readonly code: Code;
  readonly bytes: number;
  readonly worth: number;
}

export class Beam {
  private readonly robots: Robots;
  /** For each hash of states, the hash and the most worth that an extended draft had there. */
  private readonly seen = new Int32Array(2 * SEEN_SIZE);
  /** These two are by bytes. */
  private layers: Draft[][] = [];
  private fillings: (Filling | undefined)[] = [];
  private visits: readonly Visit[] = [];
  /** For each robot, the steps from each cell to where it has to end. */
  private homeward: Int16Array[] = [];
  private minRobots = 0;

  /** @param worths See `Robots`. */
  constructor(
    private readonly job: Job,
    worths: Int32Array,
  ) {
    this.robots = new Robots(job, worths);
  }

  /** The best fillings for the trace's stretch: each is longer than the last, and presses more. */
  search(sketch: Program, trace: Trace, options: BeamOptions): Filling[] {
    this.prepare(sketch, trace, options);
    let [highest, highestAt] = [-Infinity, 0];
    for (
      let bytes = 0;
      bytes < options.maxBytes && bytes - highestAt <= options.patience + 1;
      bytes++
    ) {
      for (const draft of this.layers[bytes]) {
        if (!this.enter(draft)) continue;
        if (draft.estimate > highest) [highest, highestAt] = [draft.estimate, bytes];
        this.extend(draft, bytes, options);
      }
    }
    const best: Filling[] = [];
    for (const filling of this.fillings) {
      if (filling && filling.worth > (best.at(-1)?.worth ?? 0)) best.push(filling);
    }
    return best;
  }

  private prepare(sketch: Program, trace: Trace, options: BeamOptions): void {
    const { visits } = trace;
    const start = this.robots.lineUp(sketch, trace, options.terms);
    const { worth } = this.robots;
    const root = {
      before: undefined,
      turn: 0,
      term: 0,
      robots: start.robots,
      worth,
      estimate: worth,
      hash: 1,
      row: start.row,
    };
    this.job.work += COST.lockstepSetup;
    this.visits = visits;
    const ends = visits.filter(({ to }) => to !== NONE);
    this.minRobots = Math.min(MIN_VISITS, ends.length);
    this.homeward = ends.map(({ to }) => this.job.tools.distancesTo(to >> 2));
    this.seen.fill(0);
    this.layers = [[root]];
    for (let bytes = 0; bytes < options.maxBytes; bytes++) this.layers.push([]);
    this.fillings = [];
    this.close(root, 0, options, 0);
  }

  /** Gives a draft its row, unless a shorter one got to the same states with as much. */
  private enter(draft: Draft): boolean {
    const { before, hash, worth } = draft;
    if (!before) return true;
    if (this.robots.rows === MAX_ROWS || this.isDominated(hash, worth)) return false;
    const place = 2 * (hash & (SEEN_SIZE - 1));
    this.seen[place] = hash;
    this.seen[place + 1] = worth;
    this.robots.walk(before, draft.turn, draft.term);
    draft.row = this.robots.keep(before);
    return true;
  }

  private isDominated(hash: number, worth: number): boolean {
    const place = 2 * (hash & (SEEN_SIZE - 1));
    return this.seen[place] === hash && this.seen[place + 1] >= worth;
  }

  private extend(before: Draft, bytes: number, options: BeamOptions): void {
    const { costs, maxBytes, width, pull } = options;
    const { homeward, visits } = this;
    const { states, lastWalk } = this.robots;
    for (let term = 0; term < costs.length; term++) {
      for (let turn = 0; turn < TURNS.length; turn++) {
        const length = bytes + TURNS[turn].length + costs[term];
        const robots = length > maxBytes ? 0 : this.robots.walk(before, turn, term);
        if (robots < this.minRobots) continue;
        const worth = this.robots.worth;
        let hash = 0;
        let nearer = 0;
        for (let robot = 0; robot < robots; robot++) {
          const state = states[lastWalk + robot];
          hash = mix(hash, state);
          if (robot === homeward.length) break;
          nearer += homeward[robot][visits[robot].from >> 2] - homeward[robot][state >> 2];
        }
        if (this.isDominated(hash, worth)) continue;
        const estimate = worth + pull * nearer;
        const draft = { before, turn, term, robots, worth, estimate, hash, row: 0 };
        this.close(draft, length, options, lastWalk);
        admit(this.layers[length], draft, width);
      }
    }
  }

  /**
   * Keeps a draft as a filling, if a turn puts its robots, whose states are `at` there, where they have to
   * end. The later half need not, since walls often throw the last rounds off.
   */
  private close(draft: Draft, length: number, { terms, maxBytes }: BeamOptions, at: number): void {
    const { visits } = this;
    const { states } = this.robots;
    const turn = (visits[0].to - states[at]) & 3;
    const checked = Math.max(this.minRobots, draft.robots >> 1);
    for (let robot = 0; robot < checked; robot++) {
      const state = states[at + robot];
      if (((state & ~3) | ((state + turn) & 3)) !== visits[robot].to) return;
    }
    const bytes = length + TURNS[turn].length;
    if (bytes > maxBytes || draft.worth <= (this.fillings[bytes]?.worth ?? 0)) return;
    const code: Term[] = [...TURNS[turn]];
    for (let part = draft; part.before; part = part.before)
      code.unshift(...TURNS[part.turn], terms[part.term]);
    this.fillings[bytes] = { code, bytes, worth: draft.worth };
  }
}

/** Adds a draft to a layer of the best, one for each set of states. */
function admit(layer: Draft[], draft: Draft, width: number): void {
  let rival = layer.length < width ? layer.length : 0;
  for (let i = 0; i < layer.length; i++) {
    if (layer[i].hash === draft.hash) {
      rival = i;
      break;
    }
    if (rival < layer.length && layer[i].estimate < layer[rival].estimate) rival = i;
  }
  if (rival === layer.length || draft.estimate > layer[rival].estimate) layer[rival] = draft;
}
