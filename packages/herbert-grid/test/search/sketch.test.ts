// Sketches, and the methods that are built on them.

import { compile } from '@kit/h-lang';
import { expect, test } from 'vitest';
import { generateCases } from '../../bench/search/generate.js';
import { judge } from '../../src/index.js';
import {
  GAP,
  UNKNOWN,
  countProgram,
  formatProgram,
  mapBodies,
  mapCalls,
} from '../../src/search/program/tree.js';
import { treeOf } from '../../src/search/savings.js';
import { Filler } from '../../src/search/sketch/filler.js';
import { parseTemplate } from '../../src/search/template/parse.js';
import { drawn, jobFor } from './job.js';

/** Every completion within the bits: its source, and what the filler says of it. */
function completions(job, sketch, maxBits) {
  const found = [];
  const filler = new Filler(job);
  filler.fill(sketch, {
    maxBytes: 40,
    maxLoss: -1,
    patience: 1,
    maxBits,
    enter: () => true,
    finish: (bytes, won) => found.push({ source: formatProgram(filler.read()), bytes, won }),
  });
  return found;
}

test.each(['standard', 'golf'])(
  'each completion has the bytes and the verdict that the judge gives, by %s counting',
  (counting) => {
    const level = drawn('ssrs');
    const found = completions(
      jobFor(level, { counting }),
      parseTemplate('a(X,T):Xa(X,T-1)?\ns?').sketches[0],
      14,
    );
    expect(found.filter(({ won }) => won).length).toBeGreaterThan(0);
    expect(found.filter(({ source }) => /\n.*,/.test(source)).length).toBeGreaterThan(0);
    for (const { source, bytes, won } of found) {
      const verdict = judge(level, source, { counting, maxSteps: 50, maxSilentCalls: 100 });
      expect(verdict.bytes, source).toBe(bytes);
      if (won) expect(verdict.solved, source).toBe(true);
    }
  },
);

test.each([
  'a(T):sa(T-1)\na(19)ra(14)ra(17)',
  'a(T):sa(T-1)\nb(T,U):a(T+U)ra(T-U)\nb(7,3)',
  'a(T):sa(T-1)\nb(T):a(T)ra(20-T)lsllsr\nb(7)b(9)',
])('the run decides the numbers of %j', (source) => {
  const forget = (_, args) => args.map((arg) => (arg.plus < 0 && arg.minus < 0 ? UNKNOWN : arg));
  const sketch = mapBodies(treeOf(source), (body) => mapCalls(body, forget));
  const level = drawn(source);
  const found = completions(jobFor(level), sketch, 30);
  const winners = found.filter(({ won }) => won);
  expect(winners.length).toBeGreaterThan(0);
  expect(winners.every((each) => judge(level, each.source).solved)).toBe(true);
  expect(found.length).toBeLessThan(2000);
});

test('a gap in the middle of a body is filled', () => {
  const source = 'a(X):XrrXlssla(Xss)\na(ss)';
  const [main, { params, body }] = treeOf(source);
  const sketch = [main, { params, body: body.toSpliced(4, 2, GAP) }];
  const found = completions(jobFor(drawn(source)), sketch, 8);
  expect(found).toContainEqual({ source, bytes: 17, won: true });
});

test('generated levels are won by their programs, which read into trees of the same length', () => {
  for (const { level, source, record } of generateCases(16, 'test')) {
    expect(judge(level, source)).toMatchObject({ solved: true, bytes: record });
    expect(record).toBeGreaterThanOrEqual(13);
    const tree = treeOf(source);
    expect(judge(level, formatProgram(tree)).steps).toBe(judge(level, source).steps);
    expect(countProgram(tree, 'golf')).toBe(compile(source, { counting: 'golf' }).bytes);
  }
});
