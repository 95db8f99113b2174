// The search's own ways of running and rewriting programs, against h-lang and the rules as written.

import { compile, expand } from '@kit/h-lang';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLevel, findUnreachablePads } from '../../src/index.js';
import { FORBIDDEN, createBoard } from '../../src/search/board/board.js';
import { Effects } from '../../src/search/methods/growth/effects.js';
import { pack } from '../../src/search/methods/growth/lexicon.js';
import { grows, toProgram, usesAll } from '../../src/search/program/growth.js';
import { Ladder } from '../../src/search/evaluate/ladder.js';
import { Mutator } from '../../src/search/program/mutate.js';
import { someSkeleton } from '../../src/search/job/starts.js';
import { rewrite } from '../../src/search/methods/repair/rewrites.js';
import { plainestFilling } from '../../src/search/template/template.js';
import { tidy } from '../../src/search/program/tidy.js';
import {
  PARAM,
  STEP,
  call,
  formatProgram,
  literal,
  mainLine,
  offset,
  programBytes,
} from '../../src/search/program/tree.js';
import { treeOf } from '../../src/search/savings.js';
import { Random } from '../../src/search/work/random.js';
import { foldFully } from '../../src/search/program/fold.js';
import { Tools } from '../../src/search/job/tools.js';
import { levels, walkNaively } from '../reference.js';
import { jobFor } from './job.js';

const rules = fc.constantFrom('strict', 'classic');
const job = jobFor(createLevel({ rows: ['o.'], start: { x: 1, y: 0 } }));
const programs = fc
  .nat()
  .map((seed) => {
    const random = new Random(String(seed));
    const mutator = new Mutator(random, true);
    let program = someSkeleton({ random, tools: job.tools, work: 0 });
    for (let n = random.below(12); n > 0; n--) program = mutator.mutate(program);
    return program;
  })
  .filter(([main]) => main.body.length > 0);

const commandsOf = (program, maxCommands) =>
  expand(formatProgram(program), { maxCommands, maxSilentCalls: 5000 }).commands;

/** The heading of each step. */
function headings(commands) {
  let heading = 0;
  return [...commands].flatMap((command) => {
    heading = (heading + 'sr.l'.indexOf(command)) % 4;
    return command === 's' ? [heading] : [];
  });
}

test('the machine wins just when the rules say so, and bytes are counted as h-lang counts them', () => {
  const property = fc.property(levels, programs, rules, (level, program, rule) => {
    expect(programBytes(program)).toBe(compile(formatProgram(program)).bytes);
    const { machine } = new Tools(createBoard(level, rule));
    machine.load(program);
    const won = machine.run(2000) === 'won';
    // The machine counts calls too, so it has obeyed no more commands than this.
    const { solved } = walkNaively(level, commandsOf(program, machine.now.letters), rule);
    if (won) expect(solved).toBe(true);
    else if (solved) expect(machine.run(200_000)).toBe('won');
  });
  fc.assert(property, { numRuns: 200 });
});

test.each([
  ['skips a call with 0', 1, offset(0, -1), 'failed'],
  ['makes a call with 1', 2, offset(0, -1), 'won'],
  ['makes a call with 255', 254, offset(0, 1), 'won'],
  ['fails at a call with 256', 255, offset(0, 1), 'failed'],
])('the machine %s', (_, first, next, stop) => {
  const level = createLevel({ rows: ['o', '.', '.'], start: { x: 0, y: 2 } });
  const { machine } = new Tools(createBoard(level, 'strict'));
  machine.load([
    mainLine([call(1, literal(first))]),
    { params: ['number'], body: [STEP, call(1, next)] },
  ]);
  expect(machine.run(100)).toBe(stop);
});

test('remembered effects end where the commands do, and cover the pads when they do', () => {
  const word = (max) => fc.array(fc.nat(max), { minLength: 1, maxLength: 4 });
  const property = fc.property(levels, word(2), word(PARAM), (level, first, grow) => {
    fc.pre(findUnreachablePads(level).length === 0);
    const board = createBoard(level, 'strict');
    const effects = new Effects(board);
    effects.use(pack(first), pack(grow));
    let [value, commands, state] = ['', '', board.start];
    for (let generation = 0; generation < 6; generation++) {
      state = effects.obey(pack([PARAM]), generation, state);
      const before = value;
      value = (generation === 0 ? first : grow).map((symbol) => 'slr'[symbol] ?? before).join('');
      commands += value;
    }
    const { solved, robot } = walkNaively(level, commands, 'strict');
    expect(effects.pressed === effects.goal).toBe(solved);
    if (solved) return;
    const cell = robot.y * board.width + robot.x;
    expect(state >> 2).toBe(board.tiles[cell] === 'gray' ? FORBIDDEN : cell);
  });
  fc.assert(property, { numRuns: 300 });
});

test('the tape wins just when the commands do, and knows which arguments grow', () => {
  const word = (max) => fc.array(fc.nat(max), { maxLength: 4 });
  const growths = fc.integer({ min: 1, max: 3 }).chain((arity) => {
    const each = (max) => fc.array(word(max), { minLength: arity, maxLength: arity });
    const last = PARAM + arity - 1;
    return fc.record({ opening: word(2), body: word(last), grow: each(last), first: each(2) });
  });
  const property = fc.property(levels, growths, rules, (level, growth, rule) => {
    const { opening, body, grow, first } = growth;
    const sizes = [first.map(({ length }) => length)];
    while (sizes.length <= 36) {
      const before = sizes.at(-1);
      sizes.push(
        grow.map((each) => each.reduce((sum, symbol) => sum + (before[symbol - PARAM] ?? 1), 0)),
      );
    }
    expect(grows(first, grow)).toBe(String(sizes[36]) !== String(sizes[24]));
    fc.pre(grows(first, grow) && usesAll(body, grow));

    const { tape } = new Tools(createBoard(level, rule));
    tape.setArguments(first, grow);
    tape.run(opening, body, new Ladder(200, 200, 0), false);
    const commands = commandsOf(toProgram(growth), tape.commands);
    expect(tape.won).toBe(walkNaively(level, commands, rule).solved);
  });
  fc.assert(property, { numRuns: 300 });
});

test('tidying never lengthens a program, nor changes its path', () => {
  const property = fc.property(programs, (program) => {
    const tidied = tidy(program);
    fc.pre(tidied[0].body.length > 0);
    const [before, after] = [program, tidied].map((each) => headings(commandsOf(each, 100)));
    const length = Math.min(before.length, after.length);
    expect(after.slice(0, length)).toEqual(before.slice(0, length));
    expect(programBytes(tidied)).toBeLessThanOrEqual(programBytes(program));
  });
  fc.assert(property, { numRuns: 300 });
});

test('a rewrite leaves a valid program', () => {
  const nested = fc.constant(treeOf('a(X):Xa(a(X)s)\na()'));
  const property = fc.property(fc.oneof(programs, nested), fc.nat(), (program, seed) => {
    const filled = plainestFilling({ sketches: [rewrite(new Random(String(seed)), program)] });
    fc.pre(filled[0].body.length > 0);
    expect(compile(formatProgram(filled)).bytes).toBe(programBytes(filled));
  });
  fc.assert(property, { numRuns: 600 });
});

test('folding shortens a repetitive route, and keeps its path', () => {
  const piece = fc.tuple(
    fc.array(fc.constantFrom(0, 0, 1, 2), { maxLength: 5 }),
    fc.integer({ min: 8, max: 12 }),
  );
  const property = fc.property(fc.array(piece, { minLength: 2, maxLength: 4 }), (pieces) => {
    const route = pieces.flatMap(([word, times]) =>
      Array(times)
        .fill([0, ...word])
        .flat(),
    );
    const program = [mainLine(route)];
    const folded = foldFully({ random: new Random('fold'), work: 0, spent: false }, program);
    expect(headings(commandsOf(folded, 1000))).toEqual(headings(commandsOf(program, 1000)));
    expect(programBytes(folded)).toBeLessThan(route.length);
  });
  fc.assert(property, { numRuns: 40 });
});
