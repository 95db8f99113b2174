import { type Counting, parseProgram } from '@kit/h-lang';
import type { Budget } from '../work/budget.js';
import { COST } from '../work/costs.js';
import { type Verdict, judge } from '../../judge/judge.js';
import type { Rules } from '../../judge/rules.js';
import type { Level } from '../../level/level.js';
import { cleanLoss } from '../board/board.js';
import { foldFully } from '../program/fold.js';
import { calls, tidy } from '../program/tidy.js';
import { type Program, countProgram, formatProgram } from '../program/tree.js';
import { type Template, fitsTemplate } from '../template/template.js';
import { Random } from '../work/random.js';
import { type Candidate, formOf, progressOf } from './near-misses.js';
import type { Tools } from './tools.js';

/** The judge's own limit. */
export const MAX_STEPS = 1_000_000;

const RATED_LETTERS = 6000;

/** A program that the judge has confirmed. */
export interface Find {
  readonly source: string;
  /** The same as a tree. For a user's program that a tree cannot hold, some other winner. */
  readonly program: Program;
  readonly bytes: number;
  readonly steps: number;
}

/** What a program has to do, and how it is measured. */
export interface Problem {
  readonly level: Level;
  readonly rules: Rules;
  readonly counting: Counting;
  readonly maxSteps: number;
  /** The form that it must have. */
  readonly template?: Template;
}

/** What a turn of work is given. */
export interface Assignment extends Problem {
  readonly seed: string;
  readonly best: Find;
  /** The best that any method has shared, fittest first. */
  readonly nearMisses: readonly Candidate[];
  readonly maxWork: number;
  /** Which share of an enumeration to do, from 0: first among machines, then among its threads. */
  readonly shard: number;
  readonly shards: number;
  readonly part: number;
  readonly parts: number;
}

/** The ordinary judge's word on a source. */
export function verdictOn(
  { level, rules, counting, maxSteps }: Problem,
  source: string,
  maxSilentCalls?: number,
): Pick<Verdict, 'solved' | 'bytes' | 'steps' | 'mostPressed'> {
  // A candidate may have a parameter that is never run, which the `hoj` dialect refuses.
  const dialect = rules === 'hoj' ? 'hoj' : 'standard';
  const { program, bytes } = parseProgram(source, { dialect, counting });
  if (!program) return { solved: false, bytes, steps: 0, mostPressed: 0 };
  return judge(level, program, { rules, maxSteps, maxSilentCalls });
}

/** HOJ works out the types of parameters from the top down, and may refuse another order. */
function formatCallersFirst(program: Program): string {
  const order = new Set([0]);
  for (const caller of order) {
    for (const callee of program.keys()) if (calls(program[caller].body, callee)) order.add(callee);
  }
  const lines = formatProgram(program).split('\n');
  return [...[...order].slice(1), 0].map((index) => lines.at(index - 1)).join('\n');
}

/** The program as a find or, if it loses, the steps that it took. */
export function confirm(problem: Problem, program: Program): Find | number {
  const { rules, template } = problem;
  const source =
    rules === 'hoj' && !template
      ? formatCallersFirst(program)
      : formatProgram(program, template?.heads);
  const { solved, bytes, steps } = verdictOn(problem, source);
  return solved ? { source, program, bytes, steps } : steps;
}

/** A shape's view of the search during one turn. */
export class Job implements Budget {
  /** Shapes add to this as they go: one for about the time that the machine takes over a letter. */
  work = 0;
  best: Find;
  readonly random: Random;
  /** What this turn has to share. */
  readonly nearMisses: Candidate[] = [];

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

  bytesOf(program: Program): number {
    return countProgram(program, this.assignment.counting);
  }

  /** Whether a piece of an enumeration, known by any hash of it, falls to this job. */
  owns(hash: number): boolean {
    const { shard, shards, part, parts } = this.assignment;
    return (hash >>> 1) % (shards * parts) === part * shards + shard;
  }

  /** Whether a program, or whatever a sketch may become, has the form of the template. */
  allows(sketch: Program): boolean {
    const { template } = this.assignment;
    return !template || fitsTemplate(template, sketch);
  }

  /** Runs a program for as long as it keeps off gray, and offers it if it wins. */
  rate(program: Program): Candidate {
    const { machine } = this.tools;
    const bytes = this.bytesOf(program);
    machine.load(program);
    const won = machine.run(RATED_LETTERS, this.tools.cached(cleanLoss)) === 'won';
    const progress = progressOf(this.tools);
    this.work += COST.sketch + machine.now.letters;
    if (won && bytes < this.bound) this.offer(program);
    return { program, bytes, progress, form: formOf(program) };
  }

  /** Hands a program that presses much of the level on to the other methods. */
  share(program: Program): void {
    if (program[0].body.length > 0 && this.allows(program))
      this.nearMisses.push(this.rate(program));
  }

  /** The program tidied and folded, unless it has a form to keep. */
  condense(program: Program): Program {
    if (this.assignment.template) return program;
    const tidied = tidy(program);
    this.work += COST.tidyPerByte * this.bytesOf(program);
    return tidied[0].body.length > 0 ? foldFully(this, tidied) : program;
  }

  /** Makes the program the best, if it is shorter and the judge finds that it wins. */
  offer(candidate: Program, maxSteps = Infinity): void {
    const { assignment } = this;
    const program = assignment.template ? candidate : tidy(candidate);
    const bytes = this.bytesOf(program);
    this.work += COST.tidyPerByte * bytes;
    if (bytes >= this.bound || !this.allows(program)) return;
    const verdict = confirm(
      { ...assignment, maxSteps: Math.min(maxSteps, assignment.maxSteps) },
      program,
    );
    this.work +=
      COST.judge + COST.judgePerStep * (typeof verdict === 'number' ? verdict : verdict.steps);
    if (typeof verdict !== 'number') this.best = verdict;
  }
}
