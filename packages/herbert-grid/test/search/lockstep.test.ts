import { compile } from '@kit/h-lang';
import { expect, test } from 'vitest';
import { judge } from '../../src/index.js';
import { Beam } from '../../src/search/methods/lockstep/beam.js';
import { freshRounds, polishRounds } from '../../src/search/methods/lockstep/lockstep.js';
import { Refitter } from '../../src/search/methods/lockstep/refit.js';
import { BEGIN, END, trace } from '../../src/search/methods/lockstep/trace.js';
import { PARAM, STEP, formatProgram } from '../../src/search/program/tree.js';
import { treeOf } from '../../src/search/savings.js';
import { drawn, jobFor } from './job.js';
import { plant } from './plant.js';

/** Teeth that grow along a stair. Enumeration never gets to a body this long. */
const COMB = 'a(X):lXlsllsrXlssrslXllXlla(sX)\nrra(s)';

/** The program with `change` applied to the terms before the recursive call. */
function withRound([main, { params, body }], change) {
  return [main, { params, body: [...change(body.slice(0, -1)), body.at(-1)] }];
}

const marked = (source) => withRound(treeOf(source), (round) => [BEGIN, ...round, END]);

test('a filling is worth what a run of the filled program presses', () => {
  const source = 'a(X,T):XlsrXra(sX,T-1)\na(s,3)';
  let checked = 0;
  for (let seed = 0; seed < 30; seed++) {
    const level = plant(source, `${seed}`);
    if (!level) continue;
    const job = jobFor(level);
    const { worth: worths, machine } = job.tools;
    const options = { terms: [STEP, PARAM], costs: [1, 1] };
    const effort = { width: 8, maxBytes: 14, patience: 14, pull: 2 };
    const fillings = new Beam(job, Int32Array.from(worths)).search(
      marked(source),
      trace(job, marked(source)),
      { ...options, ...effort },
    );
    for (const { code, bytes, worth } of fillings) {
      machine.load(withRound(treeOf(source), () => code));
      const hasWon = machine.run(1000) === 'won';
      expect(code).toHaveLength(bytes);
      // A win ends the run, maybe before its last waypoint.
      if (hasWon) expect(machine.now.peak).toBeLessThanOrEqual(worth);
      else expect(machine.now.peak).toBe(worth);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(20);
});

test('a round is written from nothing but where it ends', () => {
  const level = drawn(COMB);
  const skeleton = marked('a(X):ssrsla(sX)\nrra(s)');
  const job = jobFor(level);
  const { program } = new Refitter(job).refit(skeleton, trace(job, skeleton), 4, 1);
  expect(judge(level, formatProgram(program)).solved).toBe(true);
});

test('a figure that grows is found with no hint', () => {
  const job = jobFor(drawn(COMB), { maxWork: 5e7 });
  freshRounds(job, undefined);
  expect(job.best.bytes).toBeLessThanOrEqual(compile(COMB).bytes + 3);
});

test('a near miss is polished into a win', () => {
  const program = treeOf(COMB.replace('lsllsr', 'll'));
  const nearMisses = [{ program, bytes: 0, progress: 0, form: 0 }];
  const job = jobFor(drawn(COMB), { nearMisses, maxWork: 5e6 });
  polishRounds(job, undefined);
  expect(job.best.bytes).toBeLessThanOrEqual(compile(COMB).bytes);
});
