// The methods that write programs as players do: growth by description length, fractals, and the rewrites.

import { compile } from '@kit/h-lang';
import { expect, test } from 'vitest';
import { judge } from '../../src/index.js';
import { fractals } from '../../src/search/methods/enumerate/fractal.js';
import { shortestFirst } from '../../src/search/job/in-order.js';
import { BODIES as lexicon, pack, unpack } from '../../src/search/methods/growth/lexicon.js';
import { likelyGrowth } from '../../src/search/methods/growth/likely.js';
import { repairInferred, repairKnown } from '../../src/search/methods/repair/repair.js';
import { rewrite } from '../../src/search/methods/repair/rewrites.js';
import { formatProgram } from '../../src/search/program/tree.js';
import { treeOf } from '../../src/search/savings.js';
import { Random } from '../../src/search/work/random.js';
import { drawn, shorten } from './job.js';

const wordOf = (text) => [...text].map((letter) => 'slrX'.indexOf(letter));

test('repeats and stairs are cheap, and no word is listed twice', () => {
  const costs = Array.from({ length: 25 }, (_, cost) => cost);
  const costOf = (text) => costs.find((cost) => lexicon.words(cost).includes(pack(wordOf(text))));
  expect(['s', 'sssss', 'XlXl', 'slsr', 'sXlX', 'lr'].map(costOf)).toEqual([
    4,
    12,
    12,
    10,
    16,
    undefined,
  ]);
  const words = costs.flatMap((cost) => lexicon.words(cost));
  expect(new Set(words.map((word) => String(unpack(word)))).size).toBe(words.length);
});

test.each(['a(X):XrXra(sssssX)\na()', 'a(X):XlXla(slsrX)\nra(s)'])(
  'description length reaches the growth program %j',
  (source) => {
    const { bytes } = compile(source);
    expect(shorten(likelyGrowth, drawn(source), bytes).bytes).toBeLessThanOrEqual(bytes);
  },
);

test.each(['a(T):sa(T-2)ra(T-3)\na(17)', 'a(T):a(T-11)sa(T-1)l\nra(30)'])(
  'enumeration reaches the fractal %j',
  (source) => {
    const { bytes } = compile(source);
    const found = shorten(shortestFirst(fractals, 1024), drawn(source), bytes);
    expect(found.bytes).toBeLessThanOrEqual(bytes);
  },
);

test.each([
  ['a doubler by an argument', 'a(X):b(XXr)a(sX)\nb(X):XX\na()', /^a\(X,Y\):YYa\(sX,XXr\)/],
  ['an opening by the first argument', 'a(X):Xa(sXr)\nla()', /\na\(l\)$/],
  ['a growing argument by two that take turns', 'a(X):Xra(ssX)\na()', /^a\(X,Y\):Xra\(Y,ssX\)/],
  ['a round by one that starts later', 'a(X):XrsXla(sX)\na()', /^a\(X\):sXlXra\(sX\)/],
])('a rewrite replaces %s', (_, source, expected) => {
  const random = new Random('rewrite');
  const program = treeOf(source);
  const rewritten = Array.from({ length: 300 }, () => formatProgram(rewrite(random, program)));
  expect(rewritten.some((each) => expected.test(each))).toBe(true);
});

test('a rewrite and its repair save the last byte', () => {
  const source = 'a:b(b(sr)l)ssra\nb(X):ssrXX\na';
  const level = drawn(source);
  const { bytes, steps } = judge(level, source);
  const best = { source, program: treeOf(source), bytes, steps };
  expect(shorten(repairKnown, level, bytes - 1, best).bytes).toBeLessThan(bytes);
});

test.each([
  'a(X):XXslsrXXslsrra(Xs)\na(slsr)',
  'a(T):lb(T)lb(T)lb(T)rb(10-T)a(T-1)\nb(T):sb(T-1)\na(5)',
])('a walk along the figure suggests a program within five bytes of %j', (source) => {
  const { bytes } = compile(source);
  expect(shorten(repairInferred, drawn(source), bytes + 5).bytes).toBeLessThanOrEqual(bytes + 5);
});
