// A class's own death, founders and measures, and the names that look like hooks.
import { describe, expect, test } from 'vitest';
import * as kit from '../src/index.js';
import { history, only, smallIsland, STEADY, sum } from './helpers.js';

const { Animal, createInlineExecutor, Herbivore, Plant, Rabbit, resolveConfig, restoreIsland } =
  kit;
const on = (size) => createInlineExecutor({ size });

describe('causeOfDeath', () => {
  test('that only calls the inherited rule gives the run without it', async () => {
    class Asked extends Rabbit {
      causeOfDeath(turn) {
        return super.causeOfDeath(turn);
      }
    }
    const config = { species: { rabbit: { burnPercent: 55, lifespan: 9 } } };
    const asked = await history(await smallIsland(config, { species: [Asked] }), 6);
    const usual = await history(await smallIsland(config), 6);
    expect(asked.map(([, digest]) => digest)).toEqual(usual.map(([, digest]) => digest));
    expect(asked[0][0].deaths).toEqual({ ...usual[0][0].deaths, other: expect.anything() });
    expect([usual[0][0].deaths.starved.rabbit > 0, usual[0][0].deaths.other]).toEqual([
      true,
      undefined,
    ]);
  });

  test('replaces hunger and age, and its dead are counted, also after a snapshot', async () => {
    class Mayfly extends Rabbit {
      causeOfDeath({ tick }) {
        return tick === 5 ? 'other' : null;
      }
    }
    const config = only(
      { rabbit: { startTotal: 30, burnPercent: 100, lifespan: 1, breedPercent: 0 } },
      { plants: { herb: { enabled: false } } },
    );
    const island = await smallIsland(config, { species: [Mayfly] });
    const { stats, reason } = await island.run();
    expect([stats.tick, reason, stats.deaths.other.rabbit]).toEqual([5, 'all-dead', 30]);
    expect((await restoreIsland(await island.snapshot(), { species: [Mayfly] })).stats).toEqual(
      stats,
    );
  });

  test('must name a cause', async () => {
    class Vague extends Rabbit {
      causeOfDeath() {
        return true;
      }
    }
    await expect((await smallIsland({}, { species: [Vague] })).step()).rejects.toThrow(
      'causeOfDeath() must return "starved", "aged", "other" or null, not true',
    );
  });
});

describe('measures', () => {
  class Varied extends Rabbit {
    static measures = { size: (rabbit) => rabbit.state.size, age: (rabbit) => rabbit.age };
    state = { size: 0 };
    setUpFounder(dice) {
      this.state.size = 10 ** (dice.random() * 9 - 3);
    }
    inherit(parent, mate) {
      this.state.size = (parent.state.size + mate.state.size) / 2;
    }
  }
  const config = { species: { rabbit: { breedPercent: 30, movePercent: 50 } } };
  const start = (size) => smallIsland(config, { species: [Varied], executor: on(size) });

  test('are those of the animals at the end of the tick, from tick 0', async () => {
    const island = await start(3);
    for (let tick = 0; tick < 4; tick++, await island.step()) {
      const rabbits = await island.animals('rabbit');
      const figures = (values) => ({
        mean: expect.closeTo(sum(values) / values.length, 6),
        min: Math.min(...values),
        max: Math.max(...values),
      });
      expect(Math.min(...rabbits.map(({ state }) => state.size))).toBeGreaterThan(0);
      expect(island.stats.measures).toEqual({
        rabbit: {
          size: figures(rabbits.map(({ state }) => state.size)),
          age: figures(rabbits.map(({ age }) => age)),
        },
      });
    }
  });

  test('are alike to the last bit on any number of workers, and after a snapshot', async () => {
    const island = await start(5);
    await island.run({ ticks: 4 });
    const resumed = await restoreIsland(await island.snapshot(), {
      species: [Varied],
      executor: on(2),
    });
    const expected = await history(await start(1), 8);
    expect(resumed.stats).toEqual(expected[3][0]);
    expect(await history(resumed, 4)).toEqual(expected.slice(4));
  });

  test('are null without animals, and count those that an intervention adds', async () => {
    const island = await start(1);
    const gone = await island.intervene({ remove: { rabbit: 100 } });
    expect(gone.measures.rabbit.size).toEqual({ mean: null, min: null, max: null });
    expect(
      (await island.intervene({ add: { rabbit: 1 } })).measures.rabbit.size.min,
    ).toBeGreaterThan(0);
  });

  test.each([
    [{ size: () => undefined }, 'the measure "size" must return a number, not undefined'],
    [{ 'a.b': () => 1 }, 'must have "measures" such as'],
    [{ size: 3 }, 'must have "measures" such as'],
  ])('%o are refused', async (measures, message) => {
    const species = [Object.assign(class extends Rabbit {}, { measures })];
    await expect(smallIsland({}, { species })).rejects.toThrow(message);
  });
});

describe('a near miss of a hook', () => {
  test.each([
    [
      class extends Rabbit {
        chooseDirecton(turn) {
          return super.chooseDirecton(turn);
        }
      },
      'chooseDirection',
    ],
    [
      class extends Rabbit {
        eats(turn) {
          return turn.traits.eatsPercent;
        }
      },
      'eat',
    ],
    [
      class extends Rabbit {
        Reproduce() {
          return 0;
        }
      },
      'reproduce',
    ],
    [
      class extends Rabbit {
        static measure = {};
      },
      'measures',
    ],
    [
      class extends Plant {
        grows() {
          this.kg++;
        }
      },
      'grow',
    ],
  ])('is reported: %#', (type, hook) => {
    expect(() => resolveConfig({}, { species: [type] })).toThrow(`Did you mean "${hook}"?`);
  });

  test('passes if the class uses it', async () => {
    class Warm extends Rabbit {
      heat() {
        return this.fullness;
      }
      reproduce() {
        return this.heat() > 0.9 ? 1 : 0;
      }
    }
    expect(
      (await (await smallIsland({}, { species: [Warm] })).step()).births.rabbit,
    ).toBeGreaterThan(0);
  });
});

describe('a class with only the required traits', () => {
  const derived = (Base, traits) => {
    const type = class extends Base {
      static traits = {
        name: 'new',
        emoji: '🐾',
        maxPerCell: 50,
        speed: 1,
        eatsPercent: { plant: 100 },
        ...traits,
      };
      appeal() {
        return 0;
      }
    };
    return resolveConfig({}, { species: [type] }).species.new;
  };
  const VOLE = { weightKg: 0.04, fullMealKg: 0.01 };

  test('gets figures that suit its weight, meal and diet', () => {
    expect(derived(Herbivore, VOLE)).toMatchObject({
      adultAge: 2,
      litterSize: 4,
      hiddenPerCell: 8,
      burnPercent: 1.5,
    });
    expect(derived(Herbivore, { weightKg: 250, fullMealKg: 40 })).toMatchObject({
      adultAge: 16,
      lifespan: 249,
      litterSize: 1,
      burnPercent: 0.54,
    });
    const burnOn = (prey) =>
      derived(Animal, { weightKg: 40, fullMealKg: 8, eatsPercent: { [prey]: 50 } }).burnPercent;
    expect([burnOn('goat'), burnOn('rabbit')]).toEqual([0.83, 0.42]);
  });

  test('gets the same ones in any family', () => {
    expect(derived(Animal, VOLE)).toEqual(derived(Herbivore, VOLE));
  });

  test.each([0, 1e6])('is valid at %d kg', (kg) => {
    expect(derived(Herbivore, { weightKg: kg, fullMealKg: kg }).breedPercent).toBeGreaterThan(0);
  });
});

test('a plant that says who eats it is left alone by the others, unless their diet names it', async () => {
  class Clover extends Plant {
    static traits = {
      name: 'clover',
      emoji: '🍀',
      growthPercent: 0,
      eatenByPercent: { goat: 100 },
    };
  }
  const grazes = async (name, eatsPercent = {}) => {
    const traits = { ...STEADY, startTotal: 9, hungryPercent: 100, eatsPercent };
    const config = only(
      { [name]: traits },
      { width: 1, height: 1, plants: { herb: { enabled: false } } },
    );
    return (await (await smallIsland(config, { species: [Clover] })).step()).plantsKg < 150;
  };
  expect([
    await grazes('goat'),
    await grazes('deer'),
    await grazes('deer', { clover: 100 }),
  ]).toEqual([true, false, true]);
});
