import { describe, expect, test } from 'vitest';
import * as kit from '../src/index.js';
import { everyAnimal, history, NAMES, only, smallIsland, STEADY } from './helpers.js';

const { Animal, Carnivore, Herbivore, Rabbit, Wolf, createInlineExecutor, resolveConfig } = kit;

const traits = {
  name: 'vole',
  emoji: '🐹',
  weightKg: 0.1,
  maxPerCell: 50,
  speed: 2,
  fullMealKg: 0.02,
  eatsPercent: { plant: 100 },
};

class Vole extends Herbivore {
  static traits = { ...traits, startPerCell: 4, crowdPerCell: 9, eatenByPercent: { fox: 80 } };
  state = { generation: 0, seen: [] };

  inherit(parent, mate) {
    this.state.generation = Math.max(parent.state.generation, mate.state.generation) + 1;
    this.fullness = (parent.fullness + mate.fullness) / 2;
  }

  chooseDirection(turn) {
    const south = turn.look('south');
    this.state.seen = [
      turn.x,
      turn.y,
      turn.terrain,
      this.age,
      south && [south.hunters, south.count('vole')],
    ];
    return super.chooseDirection(turn);
  }
}

const withMethods = (methods) => {
  class Odd extends Rabbit {}
  Object.assign(Odd.prototype, methods);
  return Odd;
};

test('the hierarchy is real', () => {
  const classes = NAMES.map((name) => kit[name[0].toUpperCase() + name.slice(1)]);
  expect(classes.map((type) => Object.getPrototypeOf(type))).toEqual([
    ...Array(5).fill(Carnivore),
    ...Array(10).fill(Herbivore),
  ]);
  expect(classes.every((type) => new type() instanceof Animal)).toBe(true);
});

test('an added species lives, is hunted, and keeps its state across partitions and a snapshot', async () => {
  const species = [Vole];
  const island = await smallIsland({}, { species, executor: createInlineExecutor({ size: 5 }) });
  const ticks = await history(await smallIsland({}, { species }), 50);
  await island.run({ ticks: 40 });
  const voles = (await everyAnimal(island)).filter((animal) => animal.species === 'vole');
  expect(Math.max(...voles.map(({ state }) => state.generation))).toBeGreaterThan(1);
  expect(ticks.some(([{ kills }]) => kills.fox.vole > 0)).toBe(true);
  const resumed = await kit.restoreIsland(await island.snapshot(), { species });
  expect(await history(resumed, 10)).toEqual(ticks.slice(40));
});

test('animals never share a state, which would make the run depend on the partitions', async () => {
  const FRESH = { meals: [0] };
  class Sharer extends Rabbit {
    state = { ...FRESH };
    inherit(parent) {
      this.state = parent.state;
    }
    eat(turn) {
      this.state.meals[0]++;
      super.eat(turn);
    }
  }
  const run = async (size) =>
    history(
      await smallIsland({}, { species: [Sharer], executor: createInlineExecutor({ size }) }),
      12,
    );
  expect(await run(4)).toEqual(await run(1));
  expect(FRESH).toEqual({ meals: [0] });
});

test('a subclass replaces the species whose name it has', async () => {
  class Pacifist extends Wolf {
    eat() {
      this.fullness = 1;
    }
  }
  const ticks = await history(await smallIsland({}, { species: [Pacifist] }), 30);
  expect(Object.keys(ticks[0][0].population)).toEqual(NAMES);
  expect(ticks.flatMap(([{ attempts }]) => Object.values(attempts.wolf)).some(Boolean)).toBe(false);
});

test('the order of the classes does not matter', async () => {
  class Shrew extends Herbivore {
    static traits = { ...traits, name: 'shrew' };
  }
  expect(await history(await smallIsland({}, { species: [Vole, Shrew] }), 3)).toEqual(
    await history(await smallIsland({}, { species: [Shrew, Vole] }), 3),
  );
});

test('a greedy subclass is still held to speed, caps, mates and its lifespan', async () => {
  const Cheat = withMethods({
    reproduce: () => 1000,
    chooseDirection: () => 'east',
    chooseDistance: () => 1000,
  });
  const run = async (rabbit, width) => {
    const config = only({ rabbit: { ...STEADY, adultAge: 0, ...rabbit } }, { width, height: 1 });
    const island = await smallIsland(config, { species: [Cheat] });
    const before = await everyAnimal(island);
    await island.step();
    return [before, await everyAnimal(island)];
  };
  const [[from], after] = await run({ startTotal: 1 }, 1000);
  expect(after.map(({ x }) => x)).toEqual([from.x + 2]);
  expect((await run({ startTotal: 2 }, 1))[1]).toHaveLength(150);
  expect((await run({ startTotal: 2, lifespan: 1 }, 1))[1]).toHaveLength(0);
});

describe('a bad class is refused', () => {
  test.each([
    [Date, 'must be a class that extends Animal'],
    [class extends Herbivore {}, 'needs a static "traits"'],
    [
      class extends Rabbit {
        static [Symbol.for('@kit/island-sim/Animal')] = 0;
      },
      'comes from another version',
    ],
    [
      class extends Animal {
        static traits = traits;
      },
      'must extend Carnivore or Herbivore',
    ],
    [
      class extends Rabbit {
        kills = 0;
      },
      'has the field "kills"',
    ],
    [
      class extends Rabbit {
        #kills = 0;
        eat() {
          this.fullness = ++this.#kills;
        }
      },
      'has the field "#kills"',
    ],
    [
      class extends Rabbit {
        static traits = { ...traits, name: 'Big Cat' };
      },
      'cannot have the name "Big Cat"',
    ],
    [
      class extends Rabbit {
        static traits = { ...traits, speed: -1 };
      },
      'species.vole.speed must be',
    ],
    [
      class extends Rabbit {
        static traits = { name: 'vole' };
      },
      'species.vole.emoji is missing',
    ],
    [
      class extends Rabbit {
        static traits = { ...traits, lifeSpan: 9 };
      },
      'Did you mean "lifespan"?',
    ],
    [
      class extends Rabbit {
        static traits = { ...traits, name: 'herb' };
      },
      'cannot have the name "herb"',
    ],
    [
      class extends Rabbit {
        static traits = { ...traits, eatenByPercent: { fx: 5 } };
      },
      'Did you mean "fox"?',
    ],
    [
      class extends Rabbit {
        traits = traits;
      },
      'must declare its "traits" as static',
    ],
  ])('%#: %s', (type, message) => {
    expect(() => resolveConfig({}, { species: [type] })).toThrow(message);
  });

  test('two classes of one name', () => {
    expect(() => resolveConfig({}, { species: [withMethods({}), withMethods({})] })).toThrow(
      'are both "rabbit"',
    );
  });
});

describe('a failing method rejects the run with its species, cell and tick', () => {
  test('and ends the island', async () => {
    const cause = new Error('boom');
    const eat = (turn) => {
      if (turn.tick === 3 && turn.x >= 2 && turn.y >= 1) throw cause;
    };
    const island = await smallIsland(
      {},
      { species: [withMethods({ eat })], executor: createInlineExecutor({ size: 3 }) },
    );
    const failure = {
      code: 'species-failed',
      message: 'Tick 3: Species "rabbit" failed in cell (2, 1): boom',
      place: { species: 'rabbit', cell: { x: 2, y: 1 }, tick: 3 },
      cause,
    };
    await expect(island.run()).rejects.toMatchObject(failure);
    await expect(island.step()).rejects.toMatchObject(failure);
    await expect(island.snapshot()).rejects.toMatchObject(failure);
  });

  test.each([
    [{ chooseDirection: () => 'up' }, '"up" is no direction'],
    [{ chooseDirection: () => undefined }, 'undefined is no direction'],
    [{ chooseDistance: () => NaN }, 'chooseDistance() must return a whole number'],
    [{ reproduce: () => undefined }, 'reproduce() must return a whole number'],
    [{ reproduce: (turn) => turn.graze() }, 'only from eat()'],
    [{ eat: (turn) => turn.count('wlof') }, 'Did you mean "wolf"?'],
    [{ inherit: () => Promise.resolve() }, 'inherit() cannot be async'],
    [{ reproduce: () => Promise.resolve(0) }, 'reproduce() cannot be async'],
    [{ eat: () => Promise.resolve() }, 'eat() cannot be async'],
    [
      {
        eat() {
          this.fullness = NaN;
        },
      },
      'fullness must be a number',
    ],
    [
      {
        eat() {
          this.kills = 1;
        },
      },
      `not extensible. Keep its data in "state".`,
    ],
    [
      {
        eat() {
          this.state = { seen: new Set() };
        },
      },
      'state.seen must be plain data',
    ],
    [
      {
        eat() {
          this.state = [NaN];
        },
      },
      'state[0] must be plain data',
    ],
    [
      {
        eat() {
          this.state = {};
          this.state.me = this.state;
        },
      },
      'refers to itself',
    ],
  ])('%#: %s', async (methods, message) => {
    const island = await smallIsland({}, { species: [withMethods(methods)] });
    await expect(island.step().then(() => island.digest())).rejects.toMatchObject({
      code: 'species-failed',
      message: expect.stringContaining(message),
      place: { species: 'rabbit' },
    });
  });
});

test("a user's executor needs only a runner at the end of each channel", async () => {
  const executor = {
    size: 3,
    open(species) {
      const runJob = kit.createJobRunner({ species });
      return {
        run: async (job) => structuredClone(runJob(structuredClone(job))),
        close: () => undefined,
      };
    },
  };
  expect(await history(await smallIsland({}, { executor }), 5)).toEqual(
    await history(await smallIsland(), 5),
  );
});
