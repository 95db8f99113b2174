import { levelFromProgram } from '../../src/index.js';
import { createBoard } from '../../src/search/board/board.js';
import { firstTour } from '../../src/search/first-tour.js';
import { Job } from '../../src/search/job/job.js';
import { Tools } from '../../src/search/job/tools.js';

/** One long turn of a method, with the first tour as the best so far. */
export function jobFor(level, options = {}) {
  const problem = { level, rules: 'strict', counting: 'standard', maxSteps: 1e6, ...options };
  const share = { shard: 0, shards: 1, part: 0, parts: 1 };
  const assignment = {
    seed: '1',
    best: firstTour(problem, createBoard(level, problem.rules)),
    nearMisses: [],
    maxWork: 2e7,
    ...share,
    ...problem,
  };
  return new Job(assignment, new Tools(createBoard(level, 'strict')));
}

export const drawn = (source) => levelFromProgram(source, { edge: 'gray' });

/** Runs a method in short turns, with its memory through JSON, until it is down to that many bytes. */
export function shorten(advance, level, bytes, best, options = {}) {
  const job = jobFor(level, { maxWork: 5e5, ...options, ...(best && { best }) });
  for (let turn = 0, memory; turn < 200 && job.bound > bytes; turn++, job.work = 0) {
    memory = JSON.parse(JSON.stringify(advance(job, memory).memory ?? null));
  }
  return job.best;
}
