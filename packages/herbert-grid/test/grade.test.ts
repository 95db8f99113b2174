import { compile, createMachine, parseProgram } from '@kit/h-lang';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRunaway } from '../src/grade/runaway.js';
import { englishMessages, formatMessage, grade, judge, parseLevel } from '../src/index.js';
import { levels } from './reference.js';

const line = parseLevel('u..o\nmaxsize 5');
const free = parseLevel('o\nu');

async function markOf(files, options) {
  const [{ levels }] = await grade({ line }, [{ name: 'Ann', files }], options);
  return levels.line;
}

test('a class is ranked by score, then by levels solved, then by name', async () => {
  const grades = await grade({ line, free }, [
    { name: 'Dee 10', files: {} },
    { name: 'Dee 9', files: { 'lime.h': 'rsss' } },
    { name: 'Bob', files: { 'line.h': 'a:sa\nra' } },
    { name: 'Cy', files: { 'line.h': 'a:sa\nra', 'free.h': 's' } },
    { name: 'Ann', files: { 'line.h': 'rsss', 'free.h': 'l' } },
  ]);
  expect(grades.map(({ name, score, solved }) => [name, score, solved])).toEqual([
    ['Ann', 1250, 1],
    ['Cy', 1000, 2],
    ['Bob', 1000, 1],
    ['Dee 9', 0, 0],
    ['Dee 10', 0, 0],
  ]);
  expect(grades[0].levels).toMatchObject({
    line: { outcome: 'solved', bytes: 4, score: 1250, reason: 'Solved in 4 steps.' },
    free: { outcome: 'finished', bytes: 1, score: null },
  });
  expect(grades[3]).toMatchObject({
    levels: { line: { outcome: 'missing', bytes: null, score: 0 }, free: { score: null } },
    unusedFiles: ['lime.h'],
  });
  expect(JSON.parse(JSON.stringify(grades))).toEqual(grades);
});

test.each([
  ['a:ss\nsx', 'invalid', /^Line 2, column 2: .*x/],
  ['', 'invalid', /main line/],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 0x1b, 0xff), 'invalid', /^Line 1, column \d: \P{Cc}*$/u],
  [
    () => Promise.reject(new Error('no\x1bway')),
    'invalid',
    /^"line.h" could not be read: no\\u\{1b\}way$/,
  ],
  [() => 7, 'invalid', /Uint8Array/],
  ['a:la\na', 'step-limit', /1000000 steps/],
  ['a(X):a(XX)\na(s)', 'exhausted', /a\(XX\) keeps calling/],
  ['a(T):a(T+1)\na(1)', 'overflow', /a\(T\+1\)/],
  [async () => Buffer.from('\ufeffrsss\r\n', 'utf16le'), 'solved', /4 steps/],
])('a submission costs only itself: %#', async (file, outcome, reason) => {
  const files = { 'line.h': file, 'free.h': 's' };
  const [{ levels }] = await grade({ line, free }, [{ name: 'Ann', files }]);
  expect([levels.line.outcome, levels.free.outcome]).toEqual([outcome, 'solved']);
  expect(levels.line.reason).toMatch(reason);
  expect(formatMessage(levels.line, { ...englishMessages })).toBe(levels.line.reason);
});

test('an invalid mark names the first error, not a warning before it', async () => {
  expect((await markOf({ line: 'a:ss\nsx' })).values).toEqual({
    line: 2,
    column: 2,
    key: 'unknown-procedure',
    values: { name: 'x', example: 'sr' },
  });
});

test('comments and a code fence are free, and a shared verdict does not cross dialects', async () => {
  const students = ['rsss # mine', '```\nrsss\n```', 'rsss'].map((line) => ({
    name: line,
    files: { line },
  }));
  const scores = async (rules) =>
    (await grade({ line }, students, { rules })).map(({ score }) => score);
  expect([await scores('strict'), await scores('hoj')]).toEqual([
    [1250, 1250, 1250],
    [1250, 0, 0],
  ]);
});

test("the judge's options apply", async () => {
  expect((await markOf({ line: 'r sss' }, { rules: 'hoj' })).outcome).toBe('invalid');
  expect((await markOf({ line: 'rsss' }, { maxSteps: 3 })).outcome).toBe('step-limit');
  expect((await markOf({ line: 'a(T):sa(T-1)\nra(3)' }, { counting: 'golf' })).bytes).toBe(10);
});

describe('file names', () => {
  test.each(['line', 'LINE.H', 'Line.txt', 'line.h.txt', 'line .h'])('%j answers', async (name) => {
    expect((await markOf({ [name]: 'rsss' })).outcome).toBe('solved');
  });

  test('may have dots, accents, and the names of built-in properties', async () => {
    const names = ['1', '1.2', 'café', '__proto__', 'constructor'];
    const files = { '1.2.h': 's', '1.3.h': 's', 'CAFE\u0301.h': 's', '__proto__.h': 's' };
    const pack = Object.fromEntries(names.map((name) => [name, free]));
    const [{ levels, unusedFiles }] = await grade(pack, [{ name: 'Ann', files }]);
    expect(Object.entries(levels).map(([name, { outcome }]) => `${name} ${outcome}`)).toEqual([
      '1 missing',
      '1.2 solved',
      'café solved',
      '__proto__ solved',
      'constructor missing',
    ]);
    expect(unusedFiles).toEqual(['1.3.h']);
  });
});

describe('a long call', () => {
  const students = ['Ann', 'Bob', 'Cy'].map((name) => ({ name, files: { free: 's' } }));

  test('gives the students that are done when it is stopped', async () => {
    const stop = new AbortController();
    const onProgress = ({ done, total }) => done === total - 1 && stop.abort();
    const grades = await grade({ free }, students, { signal: stop.signal, onProgress });
    expect(grades.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
  });

  test('rejects with what an async onProgress throws', async () => {
    const onProgress = async ({ grade }) => Promise.reject(new Error(grade.name));
    await expect(grade({ free }, students, { onProgress })).rejects.toThrow('Ann');
  });
});

test.each([
  [[[line], []], 'needs an "id"'],
  [[line, []], 'levels by name'],
  [[{ a: line, A: line }, []], '"a" and "A"'],
  [[{ blank: parseLevel('u.') }, []], '"blank" has no white pad'],
  [[{ line }, { Ann: {} }], 'students must be an array'],
  [[{ line }, [{ name: 'Ann', files: new Map() }]], 'students[0].files'],
  [[{ line }, [], { rules: 'HOJ' }], '"HOJ"'],
])("the teacher's mistake is an error: %#", async (args, cause) => {
  await expect(grade(...args)).rejects.toThrow(cause);
});

describe('a runaway program', () => {
  function isProved(source) {
    const machine = createMachine(source, { maxSilentCalls: 100 });
    machine.read(new Uint8Array(1000));
    expect(machine.status).toBe('exhausted');
    return isRunaway(compile(source).tree, machine.stack(), 255);
  }

  test.each([
    'a:a\nssa',
    'a:as\na',
    'a:bs\nb:al\na',
    'a(X):a(XX)\na(s)',
    'a(X):Xa(XX)\na()',
    'a(T):a(T)s\na(4)',
    'a(T):a(T-1)a(3)s\na(4)',
  ])('is proved to be one: %j', (source) => {
    expect(isProved(source)).toBe(true);
  });

  test('is not one that moves in the end', async () => {
    const slow = 'a(T):a(T-1)a(T-1)\na(15)rsss';
    expect(isProved(slow)).toBe(false);
    expect(isProved('a(T):a(T+1)\na(1)')).toBe(false);
    expect((await markOf({ line: slow })).outcome).toBe('solved');
  });

  test('gets the mark that the judge gives, as does any other', async () => {
    const body = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 3 });
    const calls = ['a(X,T)', 'a(XX,T-1)', 'a(sX,T)', 'a(,T+1)', 'a(b,2)', 'a(X,14-T)', 'b'];
    const programs = fc
      .tuple(
        body('s', 'r', 'X', 'X', ...calls),
        body('s', 'b', 'a(,14)', 'a(l,1)'),
        fc.constantFrom('', 's'),
      )
      .map(([a, b, code]) => `a(X,T):${a}\nb:${b}\nsa(${code},13)s`)
      .filter((source) => parseProgram(source).program);
    const options = { rules: 'classic', maxSteps: 2000, maxSilentCalls: 60_000 };
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(levels, programs, async (level, source) => {
        const { outcome, bytes, score, steps } = judge(level, source, options);
        const [{ levels }] = await grade(
          { level },
          [{ name: '', files: { level: source } }],
          options,
        );
        expect(levels.level).toMatchObject({ outcome, bytes, score, values: { steps } });
        outcomes.add(outcome);
      }),
      { numRuns: 150 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['exhausted', 'finished', 'step-limit']));
  });
});
