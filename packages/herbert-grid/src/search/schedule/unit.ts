import { type Candidate, fittest } from '../job/near-misses.js';
import { invalidArgument } from '../../error.js';
import { createBoard } from '../board/board.js';
import { type Assignment, type Find, Job } from '../job/job.js';
import type { Turn } from '../job/shape.js';
import { SHAPES } from './shapes.js';
import { Tools } from '../job/tools.js';

/** A few hundredths of a second of a search, as plain data. Pass it on as it is. */
export interface SearchUnit {
  /** Private to this version of the package. */
  readonly task: unknown;
}

/** What came of a unit, as plain data. Pass it back as it is. */
export interface SearchUnitResult {
  /** Private to this version of the package. */
  readonly report: unknown;
}

export interface Task extends Assignment {
  /** An index into `SHAPES`. */
  readonly shape: number;
  /** That shape's id, for the benchmark. */
  readonly id: string;
  readonly memory: unknown;
}

export interface Report extends Turn<unknown> {
  readonly work: number;
  readonly find: Find | undefined;
  readonly nearMisses: readonly Candidate[];
}

/** A worker gets thousands of units of a level, so it keeps the tables of the last few levels. */
const kept = new Map<string, Tools>();
const MAX_KEPT = 4;

function toolsFor({ level, rules }: Task): Tools {
  const key = JSON.stringify([level.rows, level.start, rules]);
  const tools = kept.get(key) ?? new Tools(createBoard(level, rules));
  kept.delete(key);
  kept.set(key, tools);
  if (kept.size > MAX_KEPT) kept.delete([...kept.keys()][0]);
  return tools;
}

/** Does one unit of a search. This is all that a worker of a `SearchPool` has to call. */
export function runSearchUnit(unit: SearchUnit): SearchUnitResult {
  const { task } = Object(unit) as { task?: Task };
  if (!task || !(task.shape in SHAPES)) {
    throw invalidArgument('runSearchUnit takes a unit that search gave to its pool.');
  }
  const job = new Job(task, toolsFor(task));
  const turn = SHAPES[task.shape].advance(job, task.memory);
  const report: Report = {
    ...turn,
    work: job.work,
    nearMisses: fittest(job.nearMisses),
    find: job.best === task.best ? undefined : job.best,
  };
  return { report };
}
