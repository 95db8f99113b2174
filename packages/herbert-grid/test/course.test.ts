import { expect, test } from 'vitest';
import { figureOf } from '../src/course/figure.js';
import { ideaOf } from '../src/course/ideas.js';
import { auditPack, generatePack, IDEAS } from '../src/course/index.js';
import { judge, levelFromProgram } from '../src/index.js';
import { runSearchUnit } from '../src/search/index.js';

const drawn = (solution) => ({ ...levelFromProgram(solution, { edge: 'gray' }), solution });

test.each([
  ['ssrs', 'steps'],
  ['a:ss\nb:ara\nbb', 'procedure'],
  ['a:sb\nb:ra\na', 'loop'],
  ['a(X):XX\nb:a(a(s))rb\nb', 'parameter'],
  ['a(X,Y):Xsa(Y,X)\na(l,r)', 'parameter'],
  ['a(X,T):Xa(X,T-1)\na(s,4)', 'counter'],
  ['a(X,T):Xra(sX,T-1)\na(,4)', 'growth'],
  ['b(X):XX\na(X):Xra(b(X))\na(s)', 'growth'],
])('the idea of %j is %s', (source, idea) => {
  expect(ideaOf(source)).toBe(idea);
});

test('turned, mirrored and reversed paths are one figure', () => {
  const figures = ['sssrs', 'rsssrs', 'sssls', 'slsss', 'ssrss'].map((path) =>
    figureOf(drawn(path)),
  );
  expect(figures.map((figure) => figures.indexOf(figure))).toEqual([0, 0, 0, 0, 4]);
});

test('a pack rises through the ideas, and a seed repeats it with any pool', async () => {
  const options = { count: 6, seed: 'week 1', maxWork: 1e6 };
  const { levels } = await generatePack(options);
  expect(levels.map(({ solution }) => ideaOf(solution))).toEqual(IDEAS);
  for (const level of levels) {
    for (const rules of ['strict', 'hoj']) {
      expect(judge(level, level.solution, { rules })).toMatchObject({
        solved: true,
        bytes: level.byteLimit,
      });
    }
  }
  const pool = { size: 3, run: async (unit) => runSearchUnit(unit) };
  expect((await generatePack({ ...options, pool })).levels).toEqual(levels);
});

test('no two levels have one figure, though few exist', async () => {
  const { levels } = await generatePack({ count: 15, ideas: ['steps'], seed: 1, maxWork: 0 });
  expect(new Set(levels.map(figureOf)).size).toBe(15);
});

test('a signal keeps the levels that are done', async () => {
  const stop = new AbortController();
  const options = {
    ideas: ['steps'],
    maxWork: 0,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  };
  expect((await generatePack(options)).levels).toMatchObject([{ id: 'level1' }]);
});

test('an audit says what is wrong with each limit, and by what program', async () => {
  const line = drawn('ssss');
  const pack = {
    fair: line,
    beaten: drawn('a(T):sa(T-1)\na(4)'),
    simpler: drawn('a:sss\nara'),
    unmet: { ...drawn('ssrsls'), byteLimit: 2, solution: null },
    'bad-solution': { ...line, solution: 'sss' },
    'no-limit': { ...line, byteLimit: null },
  };
  const levels = Object.entries(pack).map(([id, level]) => ({ ...level, id }));
  const { audits } = await auditPack(levels, { seed: 1, maxWork: 2e6 });
  expect(audits.map(({ finding }) => finding)).toEqual(Object.keys(pack));
  expect(audits[1].best).toEqual({ source: 'ssss', bytes: 4, idea: 'steps' });
  expect(audits[2].best).toEqual({ source: 'sssrsss', bytes: 7, idea: 'steps' });
});

test.each([{ count: 0 }, { ideas: [] }, { ideas: ['loops'] }, { idea: 'loop' }])(
  '%j is refused',
  async (options) => {
    await expect(generatePack(options)).rejects.toMatchObject({ code: 'invalid-argument' });
  },
);
