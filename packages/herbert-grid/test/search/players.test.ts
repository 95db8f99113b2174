// The methods that write programs as players do: the postfix race, growth by description length, and the rewrites.

import { compile } from '@kit/h-lang';
import { expect, test } from 'vitest';
import { judge } from '../../src/index.js';
import { createBoard } from '../../src/search/board/board.js';
import { lexiconOf, pack, unpack } from '../../src/search/methods/growth/lexicon.js';
import { likelyGrowth } from '../../src/search/methods/growth/likely.js';
import { PostfixBeam } from '../../src/search/methods/postfix/beam.js';
import { race } from '../../src/search/methods/postfix/race.js';
import { rewrittenStart } from '../../src/search/methods/repair/chains.js';
import { repair } from '../../src/search/methods/repair/repair.js';
import { rewrite } from '../../src/search/methods/repair/rewrites.js';
import { formatProgram, programBytes } from '../../src/search/program/tree.js';
import { treeOf } from '../../src/search/savings.js';
import { Random } from '../../src/search/work/random.js';
import { drawn, jobFor } from './job.js';
import { plant } from './plant.js';

const wordOf = (text) => [...text].map((letter) => 'slrX'.indexOf(letter));

function mainLineFor(level, source, width) {
  const program = treeOf(source);
  const helpers = program.slice(1).map(({ body }) => body);
  const maxBytes = programBytes([program[0]]);
  const beam = new PostfixBeam(createBoard(level, 'strict'));
  return beam.search(helpers, programBytes(program) - maxBytes, {
    width,
    maxBytes,
    patience: 99,
    mayLoop: true,
  });
}

/** Runs a method in short turns, with its memory through JSON, until it is down to that many bytes. */
function shorten(advance, level, bytes, best) {
  const job = jobFor(level, { maxWork: 5e5, ...(best && { best }) });
  for (let turn = 0, memory; turn < 200 && job.bound > bytes; turn++, job.work = 0) {
    memory = JSON.parse(JSON.stringify(advance(job, memory).memory ?? null));
  }
  return job.best;
}

test.each([
  ['starts with its parameter', 'a(X):XsXr\na(a(a(ss)l)s)a()'],
  ['starts with commands', 'a(X):slXsX\na(a(sr)ss)a(a()r)'],
  ['has a second helper', 'a(X):XXX\nb:ssrsl\na(a(b)r)bb'],
  ['has two with parameters', 'a(X):XXl\nb(X):sXrsX\nb(a(a(s)ss)b(l))'],
])('the beam writes a main line for a body that %s', (_, source) => {
  const level = drawn(source);
  const { won, program } = mainLineFor(level, source, 400);
  expect(won).toBe(true);
  const verdict = judge(level, formatProgram(program()));
  expect(verdict.solved).toBe(true);
  expect(verdict.bytes).toBeLessThanOrEqual(compile(source).bytes);
});

test('among walls and gray pads, the beam says that a line wins just when it does', () => {
  const source = 'a(X):sXrX\nb(X):XlXs\na(b(a(s)l)s)b(a())';
  const levels = Array.from({ length: 30 }, (_, seed) => plant(source, `${seed}`)).filter(Boolean);
  const results = levels.map((level) => {
    const { won, program } = mainLineFor(level, source, 2);
    expect(judge(level, formatProgram(program())).solved).toBe(won);
    return won;
  });
  expect(new Set(results).size).toBe(2);
});

test('the race finds the procedure too', () => {
  const source = 'a(X):XssXr\na(a(a(a()s)l)a(s))';
  const { bytes } = compile(source);
  expect(shorten(race, drawn(source), bytes).bytes).toBeLessThanOrEqual(bytes);
});

test('repeats and stairs are cheap, and no word is listed twice', () => {
  const lexicon = lexiconOf(1);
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

test.each([
  [1, 'a(X):XrXra(sssssX)\na()'],
  [2, 'a(X,Y):XXXXra(sY,X)\na(,)'],
])('description length reaches a growth program with %i arguments', (arity, source) => {
  const { bytes } = compile(source);
  expect(shorten(likelyGrowth(arity), drawn(source), bytes).bytes).toBeLessThanOrEqual(bytes);
});

test.each([
  ['a doubler by an argument', 'a(X):b(XXr)a(sX)\nb(X):XX\na()', /^a\(X,Y\):YYa\(sX,XXr\)/],
  ['a prefix by an endless call', 'a:b(s)b(l)ssra\nb(X):ssrXsl\na', /^a:b\(s\)b\(l\)b\(a\)/],
  ['an opening by the first argument', 'a(X):Xa(sXr)\nla()', /\na\(l\)$/],
  ['a loop by a repeater', 'a:b(s)ra\nb(X):XXXX\na', /^a\(X\):XXXX\na\(a\(s\)r\)$/],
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
  expect(shorten(repair(rewrittenStart), level, bytes - 1, best).bytes).toBeLessThan(bytes);
});
