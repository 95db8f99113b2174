// Whatever a user's species does, the run is refused or is the same on any number of workers.
import { runInThisContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import * as kit from '../src/index.js';
import { history, only, smallIsland } from './helpers.js';

const { createInlineExecutor, IslandError, Rabbit, resolveConfig, restoreIsland } = kit;

/** A class from its exact source, which no formatter or compiler has touched. */
const subclass = (body) =>
  runInThisContext(`(Rabbit) => class Two extends Rabbit {${body}}`)(Rabbit);

test('every exported table and all built-in traits are frozen at every depth', () => {
  const isFrozen = (value) =>
    typeof value !== 'object' ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isFrozen));
  const open = Object.entries(kit).filter(
    ([, value]) => !isFrozen(typeof value === 'function' ? value.traits : value),
  );
  expect(open.map(([name]) => name)).toEqual([]);
  expect(() => kit.DIRECTIONS.sort()).toThrow(TypeError);
});

describe('private fields', () => {
  test.each([
    ' #n = 0; eat() { this.#n++; } ',
    '#n;eat(){this.#n=1}',
    'eat(){this.#n=1}#n',
    '/* count */ #n = 0; #step() { this.#n++; } eat() { this.#step(); }',
    '#n = () => 1; eat() { this.#n(); }',
    'url() { return "http://x"; } #n = 0; eat() { return `${this.#n}`; }',
  ])('are refused in {%s}, and in its subclasses', (body) => {
    for (const type of [subclass(body), class extends subclass(body) {}]) {
      expect(() => resolveConfig({}, { species: [type] })).toThrow('has the field "#n"');
    }
  });

  test.each([
    '#step() {} eat() { this.#step(); }',
    'get #fed() { return 1; } eat() { this.#fed; }',
    'static #most = 3; eat() { Two.#most; }',
    'eat() { /* #n = 0; this.#n */ return void "#n; this.#n"; }',
  ])('are not seen in {%s}', (body) => {
    expect(resolveConfig({}, { species: [subclass(body)] }).species.rabbit.speed).toBe(2);
  });

  test.each([
    '[Symbol("n")] = 0',
    'constructor() { super(); Object.defineProperty(this, "n", { writable: true }); }',
  ])('a hidden field is refused too: {%s}', (body) => {
    expect(() => resolveConfig({}, { species: [subclass(body)] })).toThrow('has the field');
  });
});

describe('a state', () => {
  test.each([
    ['-0', 'eat() { this.state = [1 / (this.state?.[1] ?? 1) > 0 ? this.age : -1, -0]; }'],
    [
      'one list twice',
      'eat() { const list = [0]; this.state ??= { a: list, b: list }; this.state.a[0]++; }',
    ],
    [
      "a part of its parent's",
      'state = { a: [0] }; eat() { this.state.a[0]++; } inherit(parent, mate) { mate.state.a = parent.state.a; }',
    ],
    [
      'a frozen part',
      'eat() { this.state = Object.freeze([Object.isFrozen(this.state) ? 0 : this.age]); }',
    ],
  ])('with %s gives one digest', async (_, body) => {
    const species = [subclass(body)];
    const config = only({ rabbit: { startPerCell: 7, movePercent: 50, breedPercent: 20 } });
    const start = (size) =>
      smallIsland(config, { species, executor: createInlineExecutor({ size }) });
    const expected = await history(await start(1), 8);
    expect(await history(await start(4), 8)).toEqual(expected);
    const island = await start(1);
    await island.run({ ticks: 4 });
    expect(await history(await restoreIsland(await island.snapshot(), { species }), 4)).toEqual(
      expected.slice(4),
    );
  });

  test('that doubles at every level is refused before it is copied out', async () => {
    const Bomb = subclass(
      'eat() { for (let i = 0; i < 30; i++) this.state = [this.state ?? 0, this.state ?? 0]; }',
    );
    await expect((await smallIsland({}, { species: [Bomb] })).step()).rejects.toThrow(
      'more than 100000 lists and objects',
    );
  });
});

describe('too many births in a tick', () => {
  const swarm = {
    startPerCell: 18,
    litterSize: 1000,
    breedPercent: 100,
    adultAge: 0,
    maxPerCell: 10_000,
    crowdPerCell: 1e6,
  };

  test.each([1, 4])('are refused on %i partitions before any is made', async (size) => {
    let made = 0;
    class Counted extends kit.Caterpillar {
      constructor() {
        super();
        made++;
      }
    }
    const config = only({ caterpillar: swarm }, { width: 60, height: 20 });
    const island = await smallIsland(config, {
      species: [Counted],
      executor: createInlineExecutor({ size }),
    });
    made = 0;
    await expect(island.step()).rejects.toMatchObject({ code: 'too-large', place: { tick: 1 } });
    expect(made).toBe(0);
  });

  test.each([1, 3])('with inherit have their own limit, on %i partitions alike', async (size) => {
    const config = only({ rabbit: swarm }, { width: 20, height: 3 });
    const island = await smallIsland(config, {
      species: [subclass('inherit() {}')],
      executor: createInlineExecutor({ size }),
    });
    await expect(island.step()).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('more than 500000 young'),
    });
  });
});

test.each([NaN, '1', 1])('fullness = %o off an island throws an IslandError', (share) => {
  expect(() => (new Rabbit().fullness = share)).toThrow(IslandError);
});

test.each(['eat', 'reproduce', 'chooseDirection', 'chooseDistance'])(
  'an async %s that throws leaves no unhandled rejection',
  async (method) => {
    const species = [subclass(`async ${method}() { throw new Error('late'); }`)];
    const island = await smallIsland({ species: { rabbit: { movePercent: 100 } } }, { species });
    await expect(island.step()).rejects.toThrow(`${method}() cannot be async`);
  },
);
