// Each shape finds its own programs, planted in levels.

import { compile } from '@kit/h-lang';
import { expect, test } from 'vitest';
import { getLevel } from '../../src/levels/index.js';
import { search } from '../../src/search/index.js';
import { Random } from '../../src/search/work/random.js';
import { plant } from './plant.js';

/** In a template, `c` is any command, `x` that or `X`, `y` that or `Y`, and `n` a small number. */
const BLANKS = { c: 'sslr', x: 'sslrX', y: 'sslrXY', n: '2345' };

test.each([
  ['plain', ['cccccccccc', 'scscscscscs']],
  ['loop', ['a:cccca\nca', 'a:ccca\nccca']],
  ['growth', ['a(X):xXa(cX)\nca()', 'a(X):Xa(xXc)\na(c)', 'a(X):Xxa(Xcx)\na()']],
  ['two-arguments', ['a(X,Y):Ya(cX,Xy)\na(,c)', 'a(X,Y):Xa(Y,cXy)\na(c,)']],
  ['three-arguments', ['a(X,Y,Z):Xa(Y,Z,cX)\na(c,,)']],
  ['counted', ['a(X,T):Xa(cX,T-1)\na(c,9)']],
  ['rhythm', ['a(T):cca(T-1)c\na(n)', 'a(T):cca(T-1)cc\na(9)']],
  ['fractal', ['a(T):ca(T-1)ca(T-2)\na(n)']],
  ['helper', ['b:ccc\na:bba\na']],
  ['repeater', ['a(X):XxX\na(a(cc))']],
  ['nested', ['a(X):cXa(cX)\na()']],
])('%s finds a program as short as one planted in a level', async (shape, templates) => {
  const random = new Random(shape);
  let planted = 0;
  for (let draw = 0; draw < 3000 && planted < 6; draw++) {
    const source = random.pick(templates).replace(/[cxyn]/g, (blank) => random.pick(BLANKS[blank]));
    const level = plant(source, `${source} ${draw}`);
    if (!level) continue;
    const { bytes } = compile(source);
    const rules = planted % 2 ? 'strict' : 'classic';
    // A level that the first tour already wins so briefly would pass whatever the shape did.
    if ((await search(level, { rules, maxWork: 0 })).bytes <= bytes) continue;
    planted++;
    const result = await search(level, { rules, shapes: [shape], target: bytes, maxWork: 2e9 });
    expect(result.bytes, source).toBeLessThanOrEqual(bytes);
    expect(result.shape, source).toBe(shape);
  }
  expect(planted).toBe(6);
});

test.each([
  ['route', 'surveyor', 17],
  ['route', 'windmill', 25],
  ['drift', 'diamond', 14],
  ['mutation', 'battlements', 15],
  ['mutation', 'whirlpool', 16],
])('%s alone brings %s to %i bytes', async (shape, id, target) => {
  const result = await search(getLevel(id), { shapes: [shape], target, maxWork: 1e9, seed: 1 });
  expect(result).toMatchObject({ outcome: 'target', shape });
});

test('mends a program that nearly wins', async () => {
  const level = getLevel('hilbert');
  const from = level.solution.replace('ssY', 'sY');
  const target = compile(level.solution).bytes;
  const result = await search(level, {
    from,
    shapes: ['mutation'],
    target,
    maxWork: 1e8,
    seed: 1,
  });
  expect(result).toMatchObject({ outcome: 'target', from: { solved: false } });
});
