// Writes programs of any form from nothing, likeliest first, and keeps off gray. Programs are
// grouped by how much they have pressed, and each group has its own limit on their cost in bits.
// Each pass raises the limits so that every group gets about the same work. So the few programs
// that follow the figure are taken much further than the many that do not.

import { cleanLoss } from '../../board/board.js';
import { PAD_WORTH } from '../../board/worth.js';
import type { Job } from '../../job/job.js';
import { BYTE_COST, type NearMiss, progressOf } from '../../job/near-misses.js';
import type { Advance } from '../../job/shape.js';
import { Trail } from '../../job/trail.js';
import { mainLine } from '../../program/tree.js';
import { Filler, type Guide } from '../../sketch/filler.js';
import { COST } from '../../work/costs.js';

const GROUPS = 20;
const GROUPS_PER_DOUBLING = 1.5;
const FIRST_BITS = 12;
const FIRST_QUOTA = 20_000;
const QUOTA_GROWTH = 3;
/** How far a limit may rise in one pass, and above that of the group below. */
const MAX_RAISE = 3;
const MAX_STEP = 4;
/** No program of `MAX_BYTES` is so unlikely, so nothing is left once every limit is here. */
const MAX_BITS = 160;
const MAX_BYTES = 48;

interface Pass {
  /** The work that each group is meant to get. */
  readonly quota: number;
  readonly limits: readonly number[];
  readonly work: readonly number[];
  readonly path: readonly number[];
}

const FIRST_PASS: Pass = {
  quota: FIRST_QUOTA,
  limits: Array<number>(GROUPS).fill(FIRST_BITS),
  work: Array<number>(GROUPS).fill(0),
  path: [],
};

function groupsOf({ pads, tiles }: Job['tools']['board']): Uint8Array {
  return new Uint8Array(PAD_WORTH * pads.length + tiles.length).map((_, peak) =>
    Math.min(GROUPS - 1, GROUPS_PER_DOUBLING * Math.log2(1 + peak / PAD_WORTH)),
  );
}

export const guided: Advance<Pass> = (job, memory) => {
  let pass = memory ?? FIRST_PASS;
  while (pass.limits[0] < MAX_BITS) {
    const explorer = new Explorer(job, pass);
    pass = explorer.explore();
    if (pass.path.length > 0) return { memory: pass };
    pass = nextPass(pass);
  }
  return {};
};

function nextPass({ quota: before, limits: old, work }: Pass): Pass {
  // The quota follows the work that was really done, which a short best program keeps small.
  const quota = QUOTA_GROWTH * Math.min(before, Math.max(FIRST_QUOTA, ...work));
  const limits = old.map((bits, group) => {
    return bits + Math.min(MAX_RAISE, 1.1 * Math.log2(quota / (1 + work[group])));
  });
  for (let group = 1; group < GROUPS; group++) {
    limits[group] = Math.min(limits[group], limits[group - 1] + MAX_STEP);
  }
  // Pressing more never lowers a program's limit.
  for (let group = GROUPS - 2; group >= 0; group--) {
    limits[group] = Math.min(limits[group], limits[group + 1]);
  }
  return { ...FIRST_PASS, quota, limits };
}

/** One turn's part of a pass. */
class Explorer implements Guide {
  maxBytes: number;
  readonly maxLoss: number;
  readonly patience = 1;
  private readonly filler: Filler;
  private readonly trail: Trail;
  private readonly groups: Uint8Array;
  private readonly limits: Float64Array;
  private readonly work: Float64Array;
  private readonly nearMisses = new Map<number, NearMiss>();
  /** Runs that end below this are not worth a closer look. */
  private minPeak = 0;

  constructor(
    private readonly job: Job,
    private readonly pass: Pass,
  ) {
    this.maxBytes = Math.min(MAX_BYTES, job.bound - 1);
    this.maxLoss = job.tools.cached(cleanLoss);
    this.groups = job.tools.cached(groupsOf);
    this.limits = Float64Array.from(pass.limits);
    this.work = Float64Array.from(pass.work);
    this.trail = new Trail(job, pass.path);
    this.filler = new Filler(job, this);
  }

  explore(): Pass {
    this.filler.fill([mainLine([])], 0);
    this.job.nearMisses.push(...this.nearMisses.values());
    const { quota } = this.pass;
    return { quota, limits: [...this.limits], work: [...this.work], path: this.trail.rest ?? [] };
  }

  maxBits(peak: number): number {
    // A group that has overrun its quota is reined in for the rest of the pass.
    const group = this.groups[peak];
    const overrun = this.work[group] / this.pass.quota - 2;
    return this.limits[group] - Math.max(0, overrun);
  }

  first(depth: number): number {
    return this.trail.first(depth);
  }

  enter(depth: number, choice: number): boolean {
    return this.trail.enter(depth, choice);
  }

  charge(peak: number, work: number): void {
    this.work[this.groups[peak]] += work;
  }

  finish(bytes: number, won: boolean): void {
    const { job, filler } = this;
    const { machine, board } = job.tools;
    if (won && bytes < job.bound) {
      job.offer(filler.read());
      this.maxBytes = Math.min(MAX_BYTES, job.bound - 1);
    }
    if (machine.peak <= this.minPeak) return;
    this.minPeak = Math.max(this.minPeak, machine.peak >> 1);
    const { form } = filler;
    const fitness = progressOf(machine.peak, board) - BYTE_COST * bytes;
    if (fitness <= (this.nearMisses.get(form)?.fitness ?? -Infinity)) return;
    job.work += COST.readPerByte * bytes;
    this.nearMisses.set(form, { program: filler.read(), fitness, form });
  }
}
