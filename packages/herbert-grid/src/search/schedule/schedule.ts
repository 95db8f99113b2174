// Shares the work out. Each shape has one lane for each thread, and the next turn goes to the lane
// that has had the least work for its share. Nothing here looks at a clock.

import type { Exhaustion, Shape, ShapeName } from '../job/shape.js';
import { SHAPES, methodOf } from './shapes.js';
import type { Report } from './unit.js';

/** First turns are short, so that every shape has been heard within a fraction of a second. */
const FIRST_TURN = 200_000;
const LONGEST_TURN = 4_000_000;
/** The method that found the best program is the likeliest to find the next. */
const LEADER_BONUS = 1.7;
/** A gradual method seldom catches up once its own best is this many times the best. */
const OUTDONE = 1.25;
const OUTDONE_PENALTY = 0.35;
/** A chaotic method has its plain share at this exposure to gray, and twice that at half of it. */
const USUAL_EXPOSURE = 0.2;
const [LEAST_LUCK, MOST_LUCK] = [0.3, 4];

export interface Lane {
  /** An index into `SHAPES`. */
  readonly shape: number;
  readonly part: number;
  turns: number;
  /** Its work so far, divided by its share at the time. */
  load: number;
  /** What is left of its head start. */
  headStart: number;
  state: 'waiting' | 'running' | 'finished';
  memory: unknown;
  exhausted: number;
  /** The bytes of its method's last find, or 0. */
  found: number;
}

export type SavedLane = Omit<Lane, 'shape'> & { readonly id: string };

export class Schedule {
  private readonly lanes: Lane[];
  /** The factor on the share of a chaotic method. */
  private readonly luck: number;

  constructor(names: readonly ShapeName[], parts: number, grayExposure: number) {
    this.luck = Math.max(LEAST_LUCK, Math.min(MOST_LUCK, USUAL_EXPOSURE / grayExposure));
    this.lanes = SHAPES.flatMap(({ name, headStart = 0 }, shape) =>
      Array.from({ length: names.includes(name) ? parts : 0 }, (_, part): Lane => {
        return {
          shape,
          part,
          turns: 0,
          load: 0,
          headStart: headStart / parts,
          state: 'waiting',
          memory: undefined,
          exhausted: 0,
          found: 0,
        };
      }),
    );
  }

  /** A turn that is under way is saved as not begun. */
  save(): SavedLane[] {
    return this.lanes.map(({ shape, ...lane }) => ({
      ...lane,
      id: SHAPES[shape].id,
      state: lane.state === 'running' ? 'waiting' : lane.state,
    }));
  }

  restore(saved: readonly SavedLane[]): void {
    const loads = saved.filter(({ state }) => state === 'waiting').map(({ load }) => load);
    // A shape that is new to the search joins at the front of the queue, and is owed no more.
    const front = loads.length > 0 ? Math.min(...loads) : 0;
    for (const lane of this.lanes) {
      const own = saved.find(({ id, part }) => id === SHAPES[lane.shape].id && part === lane.part);
      Object.assign(lane, own ?? { load: front });
    }
  }

  /** The lane whose turn it is, and the work that it may do. */
  take(): { lane: Lane; maxWork: number } | undefined {
    const opening = this.lanes.filter((lane) => lane.headStart > 0 && lane.state !== 'finished');
    let lane: Lane | undefined;
    for (const other of opening.length > 0 ? opening : this.lanes) {
      if (other.state === 'waiting' && (!lane || other.load < lane.load)) lane = other;
    }
    if (!lane) return undefined;
    lane.state = 'running';
    return { lane, maxWork: Math.min(LONGEST_TURN, FIRST_TURN * 2 ** lane.turns++) };
  }

  /** Notes that this lane found a new best program, for all lanes of its method. */
  reward({ shape }: Lane, bytes: number): void {
    const method = methodOf(SHAPES[shape].id);
    for (const lane of this.lanes)
      if (methodOf(SHAPES[lane.shape].id) === method) lane.found = bytes;
  }

  settle(lane: Lane, { memory, exhausted = 0, work }: Report, bestBytes: number): void {
    const shape = SHAPES[lane.shape];
    const share = shape.share(bestBytes, exhausted) * (shape.isChaotic ? this.luck : 1);
    lane.load += work / (share * standingOf(shape, lane, bestBytes));
    lane.headStart -= work;
    lane.state = memory === undefined ? 'finished' : 'waiting';
    lane.memory = memory;
    lane.exhausted = exhausted;
  }

  /** What has been ruled out, leaving out any claim that another implies. */
  exhausted(bestBytes: number, maxSteps: number): Exhaustion[] {
    const claims = SHAPES.flatMap(({ name, maxSteps: steps }, shape): Exhaustion[] => {
      const lengths = this.lanes
        .filter((lane) => lane.shape === shape)
        .map((lane) => lane.exhausted);
      // A lane goes by the best that it was told of, which another may have beaten since.
      const maxBytes = Math.min(bestBytes - 1, ...lengths);
      if (!steps || lengths.length === 0 || maxBytes < 1) return [];
      return [{ shape: name, maxBytes, maxSteps: Math.min(maxSteps, steps) }];
    });
    return claims.filter(
      (claim, i) =>
        !claims.some((other, j) => implies(other, claim) && (j < i || !implies(claim, other))),
    );
  }
}

/** What a method's finds have earned it, as a factor on its share. */
function standingOf({ isGradual }: Shape, { found }: Lane, bestBytes: number): number {
  if (found === bestBytes) return LEADER_BONUS;
  return isGradual && found > OUTDONE * bestBytes ? OUTDONE_PENALTY : 1;
}

function implies(a: Exhaustion, b: Exhaustion): boolean {
  return a.shape === b.shape && a.maxBytes >= b.maxBytes && a.maxSteps >= b.maxSteps;
}
