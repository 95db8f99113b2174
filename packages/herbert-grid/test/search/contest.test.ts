import { expect, test } from 'vitest';
import { contest } from '../../src/search/job/contest.js';
import { treeOf } from '../../src/search/savings.js';
import { drawn, jobFor } from './job.js';

const program = treeOf('s');

/** Runs a contest whose steps all cost the same and change nothing, and gives the entrant of each step by rung. */
function stepsOf(drawProgress, turns) {
  const steps = [[], [], []];
  const advance = contest({
    patience: [0, 4, 16],
    thrift: 1,
    temperature: 1,
    enter: ({ random }) => {
      const progress = drawProgress(random);
      return { program, bytes: 1, progress, form: progress };
    },
    stepper: (job) => (chain) => {
      job.work += 1e6;
      steps[chain.rung].push(chain.current.progress);
    },
  });
  const job = jobFor(drawn('ssrs'), { maxWork: 3e9 / turns });
  for (let turn = 0, memory; turn < turns; turn++, job.work = 0) {
    memory = JSON.parse(JSON.stringify(advance(job, memory).memory));
  }
  return steps;
}

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test.each([1, 500])('in %i turns, the rungs share the work and the best climb', (turns) => {
  const steps = stepsOf((random) => random.next(), turns);
  for (const { length } of steps) expect(length).toBeGreaterThan(700);
  expect(steps.map((each) => Math.round(10 * mean(each)))).toEqual([5, 9, 10]);
});

test('an entrant that comes again does not climb again', () => {
  const [, second] = stepsOf((random) => random.below(5), 1);
  expect(second.length).toBe(4 * new Set(second).size);
  expect(second).toContain(4);
});
