import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { formatLevel, judge, parseLevel } from '../src/index.js';
import { getLevel, listLevels } from '../src/levels/index.js';

const pack = listLevels();

test('the pack has over twenty different levels, and ends with the challenge', () => {
  for (const key of ['id', 'title', 'hint', 'rows']) {
    expect(new Set(pack.map((level) => String(level[key]))).size).toBe(pack.length);
  }
  expect(pack.length).toBeGreaterThan(20);
  expect(pack.at(-1)).toEqual(getLevel('challenge'));
});

test.each(pack)('$id is won by its solution, within its limit, under all rules', (level) => {
  for (const rules of ['strict', 'classic', 'hoj']) {
    expect(judge(level, level.solution, { rules })).toMatchObject({
      solved: true,
      withinLimit: true,
    });
  }
  expect(level).toMatchObject({ ...parseLevel(formatLevel(level)), width: 25, height: 25 });
});

// Players' stored programs and links are for these very grids, most of which are drawn from a solution.
test('the grids never change', () => {
  const grids = JSON.stringify(pack.map(({ id, rows, start }) => [id, rows, start]));
  expect(createHash('sha256').update(grids).digest('hex').slice(0, 16)).toBe('a7a3cafc34ff7fe6');
});

test('an unknown name lists the known ones', () => {
  expect(() => getLevel('constructor')).toThrow(/no built-in level "constructor".*first-steps/);
});
