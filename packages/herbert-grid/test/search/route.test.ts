// Routes, and the rewrites that they lean on.

import { compile, expand } from '@kit/h-lang';
import { expect, test } from 'vitest';
import { judge } from '../../src/index.js';
import { Router, beamsOf } from '../../src/search/methods/route/routing.js';
import { Interpreter, NO_SCOPE } from '../../src/search/program/interpreter.js';
import { shift } from '../../src/search/program/shift.js';
import { formatProgram, mainLine } from '../../src/search/program/tree.js';
import { treeOf } from '../../src/search/savings.js';
import { Random } from '../../src/search/work/random.js';
import { drawn, jobFor } from './job.js';
import { plant } from './plant.js';

function routerFor(level, program) {
  const job = jobFor(level);
  return new Router(job, beamsOf(job.tools.board)[0], program);
}

test('among walls and gray pads, each route wins, and no shortening makes it longer', () => {
  const program = treeOf('a(X):XXl\nb(T):sb(T-1)\na(a(sr)b(3))a(ssa(s))b(2)');
  const sourceOf = (body) => formatProgram(program.with(0, mainLine(body)));
  const levels = Array.from({ length: 25 }, (_, seed) => plant(formatProgram(program), `${seed}`));
  expect(levels.filter(Boolean).length).toBeGreaterThan(15);
  for (const level of levels.filter(Boolean)) {
    const router = routerFor(level, program);
    const route = router.route(200);
    const [before, after] = [route, router.shorten(route, 4)].map((each) =>
      judge(level, sourceOf(each)),
    );
    expect([before.solved, after.solved]).toEqual([true, true]);
    expect(after.bytes).toBeLessThanOrEqual(before.bytes);
    expect(router.commandsOf(route)).toBe(expand(sourceOf(route)).commands.length);
    expect(router.commandsOf(route.slice(0, -1))).toBeUndefined();
  }
});

test('a stretch skips the pads that later terms press', () => {
  const program = treeOf('a(X):XXXX\nsssllsssrra(sssr)');
  const level = drawn('a(X):XXXX\na(sssr)');
  const body = routerFor(level, program).shorten(program[0].body, 20);
  expect(compile(formatProgram(program.with(0, mainLine(body)))).bytes).toBeLessThanOrEqual(11);
});

test('a call too long to list is made from the terms of the route', () => {
  const program = treeOf(`a(X):XXXX\n${'a(srsls)r'.repeat(4)}`);
  const level = drawn(formatProgram(program));
  const job = jobFor(level);
  const [beam] = beamsOf(job.tools.board);
  const routes = Array.from({ length: 10 }, () => new Router(job, beam, program).route(8));
  expect(
    routes.filter(Boolean).map((body) => formatProgram(program.with(0, mainLine(body)))),
  ).toContain('a(X):XXXX\na(a(srsls)r)');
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
