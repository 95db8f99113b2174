import { compile, expand, HError } from '@kit/h-lang';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createLevel,
  findUnreachablePads,
  HerbertError,
  judge,
  parseLevel,
  trace,
} from '../src/index.js';
import { getLevel } from '../src/levels/index.js';
import { levels, sources, walkNaively } from './reference.js';

describe('the challenge level', () => {
  test.each([
    ['a(X):XsXa(ssrX)\na()', 11, 5596, 1181],
    ['a(X):rXa(rssXr)\na(rs)', 13, 4105, 1000],
  ])('%j', (source, bytes, steps, score) => {
    for (const rules of ['strict', 'classic', 'hoj']) {
      expect(judge(getLevel('challenge'), source, { rules })).toMatchObject({
        solved: true,
        outcome: 'solved',
        bytes,
        steps,
        score,
        grayHits: 0,
        pressed: 138,
        total: 138,
        byteLimit: 13,
        withinLimit: true,
      });
    }
  });
});

describe('rules', () => {
  const level = parseLevel('uo*o.\n.....\n20');

  test('strict rules fail on a gray pad, and say which and when', () => {
    expect(judge(level, 'rsss')).toMatchObject({
      outcome: 'gray',
      steps: 3,
      grayHits: 1,
      pressed: 1,
      grayPad: { x: 2, y: 0, step: 3 },
      padsLeft: [{ x: 3, y: 0 }],
    });
  });

  test('classic rules release the pads and go on', () => {
    const options = { rules: 'classic' };
    expect(judge(level, 'rsss', options)).toMatchObject({
      outcome: 'finished',
      pressed: 1,
      padsLeft: [{ x: 1, y: 0 }],
    });
    expect(judge(level, 'rsssrsrssrssss', options)).toMatchObject({
      solved: true,
      steps: 11,
      grayHits: 1,
    });
  });

  test('the step of a gray hit counts from the start, however long the run', () => {
    expect(judge(level, `${'llll'.repeat(100)}rss`).grayPad).toEqual({ x: 2, y: 0, step: 403 });
  });

  test('a blocked step counts, but does not press a gray pad again', () => {
    expect(judge(level, 'rsslss', { rules: 'classic' })).toMatchObject({ steps: 6, grayHits: 1 });
  });

  test('hoj rules count calls and ask for the hoj dialect', () => {
    expect(judge(level, 'a:la\na', { rules: 'classic' }).steps).toBe(1_000_000);
    expect(judge(level, 'a:la\na', { rules: 'hoj' })).toMatchObject({
      outcome: 'step-limit',
      steps: 500_000,
    });
    expect(() => judge(level, 's s', { rules: 'hoj' })).toThrow(HError);
    expect(() => judge(level, compile('s s'), { rules: 'hoj' })).toThrow(HError);
  });

  test.each([
    ['a(T):a(T-1)a(T-1)\na(19)s', 'step-limit'],
    ['a(X,T):a(XXXXXXXX,T-1)b(X,2-T)\nb(X,T):sX\na(l,9)', 'exhausted'],
    ['a(T):sa(T-150)\na(300-100)', 'overflow'],
  ])('%j wins under classic rules, but on HOJ ends in %s', (source, outcome) => {
    const outcomes = ['classic', 'hoj'].map(
      (rules) => judge(parseLevel('o\nu'), source, { rules }).outcome,
    );
    expect(outcomes).toEqual(['solved', outcome]);
  });

  test("a program for another robot's commands is refused", () => {
    expect(() => judge(level, compile('sp', { commands: 'slrp' }))).toThrow('no procedure p');
  });

  test('a program that stops by itself is blamed by span', () => {
    expect(judge(level, 'a(T):la(T+T)\na(1)')).toMatchObject({
      outcome: 'overflow',
      steps: 8,
      span: { start: 6, end: 12 },
    });
    expect(judge(level, 'a:a\nla')).toMatchObject({
      outcome: 'exhausted',
      steps: 1,
      span: { start: 2, end: 3 },
    });
  });

  test('a win comes before whatever the program would do next, and counts on the last step allowed', () => {
    const short = parseLevel('o\nu');
    expect(judge(short, 'a(T):s\nsa(256)')).toMatchObject({ outcome: 'solved', span: null });
    expect(judge(short, 'lrs', { maxSteps: 3 }).solved).toBe(true);
    expect(judge(short, 'lrs', { maxSteps: 2 }).outcome).toBe('step-limit');
  });

  test('agree with a naive walk on random levels', () => {
    fc.assert(
      fc.property(levels, sources, fc.constantFrom('strict', 'classic'), (level, source, rules) => {
        const { commands } = expand(source, { maxCommands: 500 });
        expect(trace(level, source, { rules, maxSteps: 500 })).toMatchObject(
          walkNaively(level, commands, rules),
        );
      }),
      { numRuns: 200 },
    );
  });

  test.each([{ rules: 'Strict' }, { maxSteps: -1 }, { maxSteps: NaN }])('refuses %j', (options) => {
    expect(() => judge(level, 's', options)).toThrow(HerbertError);
  });

  test('a level with no white pad can be traced but not judged', () => {
    const blank = parseLevel('.\nu\n5');
    expect(() => judge(blank, 's')).toThrow(/no white pad/);
    expect(trace(blank, 's')).toMatchObject({
      solved: false,
      score: 0,
      trail: [{ from: { x: 0, y: 1 }, to: { x: 0, y: 0 } }],
    });
  });
});

describe('score', () => {
  const level = createLevel({
    rows: [`.${'o'.repeat(50)}`],
    start: { x: 0, y: 0, heading: 'right' },
    byteLimit: 20,
  });
  const walk = (pads, bytes) => `a(T):sa(T-1)\na(${pads})${'l'.repeat(bytes - 8)}`;

  test.each([
    [50, 20, 1000],
    [50, 10, 2000],
    [50, 30, 250],
    [25, 20, 250],
    [25, 9, 250],
    [50, 40, 0],
    [50, 41, 0],
    [50, 12, 1666],
    // Each pad is worth 1000*19/2000, which is 9 in integer division.
    [50, 21, 450],
  ])('%i pads in %i bytes is %i', (pads, bytes, score) => {
    expect(judge(level, walk(pads, bytes))).toMatchObject({
      bytes,
      score,
      withinLimit: bytes <= 20,
    });
  });

  test('counts the most pads down at one time', () => {
    expect(
      judge(parseLevel('uoo*oo\npoints 80\nmaxsize 9'), 'rssss', { rules: 'classic' }),
    ).toMatchObject({ pressed: 1, mostPressed: 2, score: 20 });
  });

  test('is null without a limit', () => {
    expect(judge({ ...level, byteLimit: null }, walk(50, 99))).toMatchObject({
      score: null,
      byteLimit: null,
      withinLimit: true,
    });
  });
});

test.each([
  ['uo.o', [], []],
  ['u*oo', [2, 3], []],
  ['uo*oo', [3, 4], [1]],
  ['uoxo', [3], [3]],
  ['ooxuo', [0, 1], [0, 1]],
])('the pads of %j that cannot be reached', (text, strict, classic) => {
  const columns = (rules) => findUnreachablePads(parseLevel(text), { rules }).map(({ x }) => x);
  expect([columns('strict'), columns('classic')]).toEqual([strict, classic]);
});
