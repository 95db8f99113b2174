// What the search says it has ruled out must be so, however it prunes.

import { compile, expand, parseProgram } from '@kit/h-lang';
import { expect, test } from 'vitest';
import { judge } from '../../src/index.js';
import { getLevel } from '../../src/levels/index.js';
import { search } from '../../src/search/index.js';
import { ONLY_LOOPS_UP_TO } from '../../src/search/schedule/minimal.js';
import { plant, words } from './plant.js';

test('a minimum is the one that trying every plain program and loop gives', async () => {
  const programs = [1, 2, 3, 4, 5, 6].flatMap((bytes) => [
    ...words('slr', bytes),
    ...words('slr', Math.max(0, bytes - 3)).flatMap((word) =>
      [...word].map((_, cut) => `a:${word.slice(cut)}a\n${word.slice(0, cut)}a`),
    ),
  ]);
  for (const source of ['a:ssra\na', 'a:sra\nssa', 'a:sslsa\na', 'srssls', 'a:sa\nsla']) {
    const level = [1, 2, 3, 4, 5, 6].map((seed) => plant(source, `minimum ${seed}`)).find(Boolean);
    const shortest = programs.find((each) => judge(level, each, { maxSteps: 300 }).solved);
    const result = await search(level, { maxWork: 1e9 });
    expect(result).toMatchObject({ outcome: 'minimal', bytes: compile(shortest ?? source).bytes });
  }
});

test('no short program says what a plain one or a loop of its length cannot', () => {
  const LONG = 40;
  /** For each start of a loop's commands, the fewest bytes. */
  const loops = new Map();
  for (let length = ONLY_LOOPS_UP_TO - 3; length > 0; length--) {
    for (const word of words('slr', length)) {
      for (let cut = 0; cut < length; cut++) {
        const commands = word.slice(0, cut) + word.slice(cut).repeat(LONG);
        for (let end = 1; end <= LONG; end++) loops.set(commands.slice(0, end), length + 3);
      }
    }
  }

  /** Lists of one item from each maker, with that many bytes in all. */
  const splits = (makers, bytes) =>
    makers.length === 0
      ? Array(Number(bytes === 0)).fill([])
      : Array.from({ length: Math.max(0, bytes + 1) }, (_, own) =>
          makers[0](own).flatMap((item) =>
            splits(makers.slice(1), bytes - own).map((rest) => [item, ...rest]),
          ),
        ).flat();
  const code = (letters, arity) => (bytes) => {
    if (bytes === 0) return [''];
    const inner = code(letters, arity);
    const calls = arity ? splits(Array(arity + 1).fill(inner), bytes - 1) : [];
    return [
      ...inner(bytes - 1).flatMap((rest) => [...letters].map((letter) => letter + rest)),
      ...calls.map(([rest, ...args]) => `a(${args.join()})${rest}`),
    ];
  };
  // A number that changes takes eight bytes with its first step, and so does a second parameter
  // that matters. A second procedure leaves three commands at the most.
  const sources = [3, 4, 5, 6, 7].flatMap((bytes) => [
    ...splits([code('slra', 0), code('slra', 0)], bytes - 1).map(([a, main]) => `a:${a}\n${main}`),
    ...splits([code('slrX', 1), code('slr', 1)], bytes - 2).map(
      ([a, main]) => `a(X):${a}\n${main}`,
    ),
    ...splits(Array(3).fill(code('slab', 0)), bytes - 2).map(
      ([a, b, main]) => `a:${a}\nb:${b}\n${main}`,
    ),
  ]);

  const unmatched = sources.filter((source) => {
    if (!source.includes('s') || !/\n.*[ab].*$/.test(source)) return false;
    const { program } = parseProgram(source);
    if (!program) return false;
    // Turns after the last step press nothing.
    const commands = expand(program, { maxCommands: LONG, maxSilentCalls: 200 }).commands.replace(
      /[lr]+$/,
      '',
    );
    return Math.min(commands.length, loops.get(commands) ?? Infinity) > program.bytes;
  });
  expect(sources.length).toBeGreaterThan(30_000);
  expect(unmatched).toEqual([]);
});

test('a longer answer is never called minimal, and claims stay below it', async () => {
  const result = await search(getLevel('quilt'), { maxWork: 1e7, seed: 1 });
  expect(result.outcome).toBe('budget');
  expect(result.exhausted.map(({ shape }) => shape)).toContain('growth');
  for (const { maxBytes } of result.exhausted) expect(maxBytes).toBeLessThan(result.bytes);
});

test.each(['plain', 'loop'])('%s alone proves no minimum', async (shape) => {
  const result = await search(getLevel('first-steps'), { shapes: [shape], maxWork: 1e9 });
  expect(result).toMatchObject({ outcome: 'exhausted', bytes: 4 });
});

test('shapes that run out say so, and claim no more', async () => {
  const result = await search(getLevel('detour'), { shapes: ['plain'], maxWork: 1e9 });
  expect(result).toMatchObject({ outcome: 'exhausted', bytes: 10 });
  expect(result.exhausted).toMatchObject([{ shape: 'plain', maxBytes: 9 }]);
});

test('shards part the work, lose nothing, and claim no minimum', async () => {
  const level = getLevel('battlements');
  const options = { shapes: ['loop'], maxWork: 1e9 };
  const whole = await search(level, options);
  const parts = [];
  for (const index of [1, 2, 3]) {
    parts.push(
      await search(level, {
        ...options,
        target: whole.bytes,
        maxWork: whole.work / 2,
        shard: { index, count: 3 },
      }),
    );
  }
  expect(Math.min(...parts.map(({ bytes }) => bytes))).toBe(whole.bytes);
  const shard = { index: 1, count: 2 };
  expect((await search(getLevel('first-steps'), { maxWork: 1e7, shard })).outcome).toBe('budget');
});
