// Main lines by beam search, and the rewrites that they lean on.

import { compile, expand } from '@kit/h-lang';
import { expect, test } from 'vitest';
import { createLevel, findUnreachablePads, judge, withCell } from '../../src/index.js';
import { actionsOf } from '../../src/search/methods/route/actions.js';
import { race } from '../../src/search/methods/route/race.js';
import { freshRoutes } from '../../src/search/methods/route/reroute.js';
import { beamsOf, route } from '../../src/search/methods/route/route.js';
import { oneLap, withCounter } from '../../src/search/methods/route/vary.js';
import { Interpreter, NO_SCOPE } from '../../src/search/program/interpreter.js';
import { shift } from '../../src/search/program/shift.js';
import { inline, tidy } from '../../src/search/program/tidy.js';
import { formatProgram, mainLine } from '../../src/search/program/tree.js';
import { treeOf } from '../../src/search/savings.js';
import { Random } from '../../src/search/work/random.js';
import { drawn, jobFor, shorten } from './job.js';
import { plant } from './plant.js';

const helpersOf = (source) => oneLap(treeOf(source)).with(0, mainLine([]));

function routed(level, draft, { course = 0, ...options }) {
  const job = jobFor(level);
  const beam = beamsOf(job).at(course);
  const usual = { noise: 0, stepLoss: 0.3, keptBytes: 0, goesOn: () => true };
  const program = route(job, beam, draft, { ...usual, ...options });
  return program && formatProgram(program);
}

test.each([
  ['starts with its parameter', 'a(X):XsXr\na(a(a(ss)l)s)a()'],
  ['starts with commands', 'a(X):slXsX\na(a(sr)ss)a(a()r)'],
  ['has a second helper', 'a(X):XXX\nb:ssrsl\na(a(b)r)bb'],
  ['has two with parameters', 'a(X):XXl\nb(X):sXrsX\nb(a(a(s)ss)b(l))'],
  ['calls another', 'a(X):XXX\nb(X):a(X)ra(s)\nb(b(ss)s)lb(sl)'],
  ['counts', 'a(T):sa(T-1)\na(11)ra(7)la(5)'],
  ['counts and is called in its own argument', 'a(X,T):Xa(sX,T-1)\na(a(,2)l,4)'],
])('the beam writes a main line for a helper that %s', (_, source) => {
  const level = drawn(source);
  const { bytes } = compile(source);
  const verdict = judge(level, routed(level, helpersOf(source), { width: 400, maxBytes: bytes }));
  expect(verdict.solved).toBe(true);
  expect(verdict.bytes).toBeLessThanOrEqual(bytes);
});

test.each([
  ['a loop', 'a:sssrslssrsslsrssra\na'],
  ['a loop inside a call that is never closed', 'a(X):ssrXX\nb:a(ssslsrs)slsa(b)\nb'],
])('on a symmetric level it writes one lap, and ends it with %s', (_, source) => {
  const level = drawn(source);
  const { bytes } = compile(source);
  const found = routed(level, helpersOf(source), { course: -1, width: 200, maxBytes: bytes });
  expect(judge(level, found).solved).toBe(true);
  expect(judge(level, found).bytes).toBeLessThanOrEqual(bytes);
});

test('among walls and gray pads, each line that the beam gives wins within its bytes', () => {
  const source = 'a(X):sXrX\nb(X):XlXs\nc(T):sc(T-1)\na(b(a(s)l)s)c(3)b(a())';
  const levels = Array.from({ length: 40 }, (_, seed) => plant(source, `${seed}`)).filter(Boolean);
  const lines = levels.map((level, i) => {
    const found = routed(level, treeOf(source), { width: 2, maxBytes: 34, keptBytes: i % 12 });
    if (found) expect(judge(level, found)).toMatchObject({ solved: true });
    if (found) expect(compile(found).bytes).toBeLessThanOrEqual(34);
    return found;
  });
  expect(lines.filter(Boolean).length).toBeGreaterThan(15);
});

test('a beam begins with as much of the draft’s own line as it is told', () => {
  const source = 'a(X):XXXX\na(a(srsls)r)';
  const options = { width: 1, maxBytes: 14 };
  expect(routed(drawn(source), treeOf(source), options)).toBeUndefined();
  expect(routed(drawn(source), treeOf(source), { ...options, keptBytes: 6 })).toBe(source);
});

test('a narrow beam gets through a maze of dead ends, where the next pad is often far away', () => {
  const found = ['1', '2', '3', '4'].map((seed) => {
    const random = new Random(seed);
    const cell = (x, y) => (x + y === 0 ? '.' : x * y > 0 && random.chance(0.35) ? '*' : 'o');
    const rows = Array.from({ length: 25 }, (_, y) =>
      Array.from({ length: 25 }, (_, x) => cell(x, y)).join(''),
    );
    const maze = createLevel({ rows, start: { x: 0, y: 0 } });
    const level = findUnreachablePads(maze).reduce(
      (each, pad) => withCell(each, pad, 'gray'),
      maze,
    );
    const options = { width: 8, maxBytes: 1400, dropsDetours: true, stepLoss: 0.6 };
    return routed(level, [mainLine([])], options);
  });
  expect(found).not.toContain(undefined);
});

test('a counter ends the recursion of a near miss, and the beam goes on from there', () => {
  const source = 'a(X,T):Xra(sX,T-1)\na(,9)lssslss';
  const helpers = withCounter(treeOf('a(X):Xra(sX)\na()'));
  const { bytes } = compile(source);
  expect(
    judge(drawn(source), routed(drawn(source), helpers, { width: 200, maxBytes: bytes })).solved,
  ).toBe(true);
});

test('a helper that doubles an empty argument does not stall the list of actions', () => {
  const source = 'a(X,T):a(XXX,T-1)X\na(s,2)';
  const [, , , first] = actionsOf(jobFor(drawn(source)), treeOf(source));
  expect([first.strokes.length, first.longer.strokes.length]).toEqual([2, 5]);
});

test.each([
  ['the race', race, 'a(X):XssXr\na(a(a(a()s)l)a(s))'],
  ['annealing', freshRoutes, 'a(X):XXX\nb:srsl\na(bbs)ra(a(s))lba(bs)rrb'],
])('%s finds the helpers too', (_, advance, source) => {
  const { bytes } = compile(source);
  expect(shorten(advance, drawn(source), bytes).bytes).toBeLessThanOrEqual(bytes);
});

test('a deep nest of calls is not written out', () => {
  const program = treeOf(`a(X):XXX\n${'a('.repeat(30)}s${')'.repeat(30)}`);
  expect(inline(program, 1)).toBeUndefined();
  expect(tidy(program)).toEqual(program);
});

test.each([
  ['a(X):XXXX\na(la(la(ssrs)))', 'a(X):lXXXX\nra(a(a(ssrs)))'],
  ['a(X):XlXlsa(sX)\na()', 'a(X):XXsa(sX)\na(l)'],
  ['a:sls\nasrasas', 'a:slss\naraa'],
])('a shift takes %j to %j', (from, to) => {
  const random = new Random('shift');
  const sources = Array.from({ length: 200 }, () => formatProgram(shift(random, treeOf(from))));
  expect(sources).toContain(to);
});

test.each(['a(X):Xa(sX)r\na(l)', 'a(T):sa(T-3)ra(T+7)\na(9)', 'a(X,T):a(r,T-1)Xsa(l,T-1)\na(,6)'])(
  'the interpreter says what h-lang does for %j',
  (source) => {
    const program = treeOf(source);
    let said = '';
    const interpreter = new Interpreter(
      program,
      1e6,
      (command) => (said += 'slr'[command]).length < 3000,
    );
    interpreter.run(program[0].body, NO_SCOPE);
    expect(said).toBe(expand(source, { maxCommands: 3000 }).commands);
  },
);

test('the interpreter goes deeper than any thread’s stack', () => {
  const program = treeOf('a:as\na');
  expect(new Interpreter(program, 2e5, () => true).run(program[0].body, NO_SCOPE)).toBe(false);
});
