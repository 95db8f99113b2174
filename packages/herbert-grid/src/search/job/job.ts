import { parseProgram } from '@kit/h-lang';
import type { Budget } from '../work/budget.js';
import { COST } from '../work/costs.js';
import { judge } from '../../judge/judge.js';
import type { Rules } from '../../judge/rules.js';
import type { Level } from '../../level/level.js';
import { tidy } from '../program/tidy.js';
import { type Program, formatProgram, programBytes } from '../program/tree.js';
import { Random } from '../work/random.js';
import type { Tools } from './tools.js';

/** The judge's own limit. */
export const MAX_STEPS = 1_000_000;

/** A program that the judge has confirmed. */
export interface Find {
  readonly program: Program;
  readonly bytes: number;
  readonly steps: number;
}

/** What a turn of work is given. */
export interface Assignment {
  readonly level: Level;
  readonly rules: Rules;
  readonly seed: string;
  readonly best: Find;
  readonly maxWork: number;
  /** Which share of an enumeration to do, from 0: first among machines, then among its threads. */
  readonly shard: number;
  readonly shards: number;
  readonly part: number;
  readonly parts: number;
}

/** The ordinary judge's word on a program. */
export function confirm(
  level: Level,
  rules: Rules,
  program: Program,
  maxSteps: number,
): Find | number {
  // A mutant may have a parameter that is never run, which the `hoj` dialect refuses.
  const parsed = parseProgram(formatProgram(program), {
    dialect: rules === 'hoj' ? 'hoj' : 'standard',
  });
  if (!parsed.program) return 0;
  const { solved, bytes, steps } = judge(level, parsed.program, { rules, maxSteps });
  return solved ? { program, bytes, steps } : steps;
}

/** A shape's view of the search during one turn. */
export class Job implements Budget {
  /** Shapes add to this as they go: one for about the time that the machine takes over a letter. */
  work = 0;
  best: Find;
  readonly random: Random;

  constructor(
    readonly assignment: Assignment,
    readonly tools: Tools,
  ) {
    this.best = assignment.best;
    this.random = new Random(assignment.seed);
  }

  /** Only programs shorter than this are of interest. */
  get bound(): number {
    return this.best.bytes;
  }

  get spent(): boolean {
    return this.work >= this.assignment.maxWork;
  }

  /** Whether a piece of an enumeration, known by any hash of it, falls to this job. */
  owns(hash: number): boolean {
    const { shard, shards, part, parts } = this.assignment;
    return (hash >>> 1) % (shards * parts) === part * shards + shard;
  }

  /** Makes the program the best, if it is shorter and the judge finds that it wins. */
  offer(candidate: Program, maxSteps = MAX_STEPS): void {
    const { level, rules } = this.assignment;
    const program = tidy(candidate);
    const bytes = programBytes(program);
    this.work += COST.tidyPerByte * bytes;
    if (bytes >= this.bound) return;
    const verdict = confirm(level, rules, program, Math.min(maxSteps, MAX_STEPS));
    this.work +=
      COST.judge + COST.judgePerStep * (typeof verdict === 'number' ? verdict : verdict.steps);
    if (typeof verdict !== 'number') this.best = verdict;
  }
}
