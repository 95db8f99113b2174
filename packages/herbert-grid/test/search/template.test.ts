import { expect, test } from 'vitest';
import { judge } from '../../src/index.js';
import { getLevel } from '../../src/levels/index.js';
import { search } from '../../src/search/index.js';
import { treeOf } from '../../src/search/savings.js';
import { parseTemplate } from '../../src/search/template/parse.js';
import { fitsTemplate } from '../../src/search/template/template.js';
import { drawn } from './job.js';

const formOf = (template) =>
  new RegExp(`^${template.replace(/[()+]/g, '\\$&').replaceAll('?', '.*')}$`);

test.each([
  ['code', 'f(A):AlAlf(?A?)\nf(?)', 'f(A):AlAlf(ssA)\nf(s)'],
  ['numbers', 'g(N):sg(N-1)\ng(?)rg(?)', 'g(N):sg(N-1)\ng(17)rg(9)'],
  [
    'numbers in sums',
    'a(T):sa(T-?)\nb(T):a(T)rb(T+?)\nb(?)',
    'a(T):sa(T-3)\nb(T):a(T)rb(T+5)\nb(2)',
  ],
  ['a number of open type', 'a(T):?\na(?)ra(?)', 'a(T):sa(T-1)\na(16)ra(21)'],
  ['a whole main line', 'w(X):XsXr\n?', 'w(X):XsXr\nw(w(w(ss)l)s)'],
  ['a main line over counters', 'a(T):sa(T-1)\n?', 'a(T):sa(T-1)\na(7)ra(9)ra(5)la(6)la(12)'],
  ['four parameters', 'a(W,X,Y,Z):WXa(?W,Y,Z,X)\na(,r,?,r)', 'a(W,X,Y,Z):WXa(sW,Y,Z,X)\na(,r,r,r)'],
  ['nothing', 'k(X):XX\nk(sss)', 'k(X):XX\nk(sss)'],
])('fills in %s, and every answer has the form', async (_, template, source) => {
  const level = drawn(source);
  const answers = [];
  const target = judge(level, source).bytes;
  const onSolution = (solution) => answers.push(solution.source);
  const result = await search(level, { template, target, onSolution, maxWork: 1e8, seed: 1 });
  expect(result).toMatchObject({ outcome: 'target', shape: 'template' });
  for (const answer of answers) expect(judge(level, answer).solved).toBe(true);
  for (const each of [...answers, ...result.nearMisses.map((miss) => miss.source)]) {
    expect(each).toMatch(formOf(template));
  }
});

test('a form that cannot win gives no source, and the nearest that it comes', async () => {
  const result = await search(drawn('sssssrsss'), { template: 'a(T):sa(T-1)\na(?)', maxWork: 1e9 });
  expect(result).toMatchObject({
    outcome: 'not-found',
    source: null,
    nearMisses: [{ source: 'a(T):sa(T-1)\na(5)', bytes: 8, pressed: 5 }],
  });
  expect(result.work).toBeLessThan(1e6);
});

test('a saved search goes on with its answer', async () => {
  const options = { template: 'f(A):Arf(?)\nf()', target: 8, maxWork: 1e8 };
  let state;
  const first = await search(getLevel('spiral'), { ...options, onState: (each) => (state = each) });
  const next = await search(getLevel('spiral'), { ...options, state, maxWork: 0 });
  expect(next).toMatchObject({ source: first.source, bytes: 8 });
});

test.each([
  ['a:s?s\na', 'a:ss\na', true],
  ['a:s?s\na', 'a:slsrs\na', true],
  ['a:s?s\na', 'a:s\na', false],
  ['a:?ls?\na', 'a:llslla\na', true],
  ['a(X):X\n?a(?r)', 'a(X):X\na(r)a(sl)', false],
  ['a(T):sa(T-?)\na(4)', 'a(T):sa(T-7)\na(4)', true],
  ['a(T):sa(T-?)\na(4)', 'a(T):sa(T+7)\na(4)', false],
  ['a(T):sa(T-?)\na(4)', 'a(T):sa(T-7)\na(5)', false],
  ['?', 'a:s\na', false],
])('%j fits %j: %s', (template, source, fits) => {
  expect(fitsTemplate(parseTemplate(template), treeOf(source))).toBe(fits);
});

test("a bad template gets H's diagnostics, on its own text", async () => {
  const error = await search(getLevel('spiral'), { template: 'a:?b\na' }).catch((e) => e);
  expect(error).toMatchObject({ name: 'HError', diagnostics: [{ span: { start: 3, end: 4 } }] });
  expect(error.message).toContain('a:?b');
  expect(() => parseTemplate('a(T):sa(T-1)\na(s?)')).toThrow(/1:|2:/);
  expect(() => parseTemplate('a(T):sa(T-?-?)\na(1)')).toThrow(/A sum may/);
});
