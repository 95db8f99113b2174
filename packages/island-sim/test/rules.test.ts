// Single rules of docs/model.md, each on an island small enough to work out by hand.
import { expect, test } from 'vitest';
import { Rabbit, Wolf } from '../src/index.js';
import { everyAnimal, only, smallIsland, STEADY } from './helpers.js';

const ONE_CELL = { width: 1, height: 1 };

test('a kind of plant is got at the chance that the diet gives', async () => {
  const mouse = { ...STEADY, startTotal: 400, hungryPercent: 100, eatsPercent: { plant: 25 } };
  const island = await smallIsland(only({ mouse }, ONE_CELL));
  await island.step();
  const fed = (await everyAnimal(island)).filter(({ fullness }) => fullness === 1);
  expect(fed.length).toBeGreaterThan(70);
  expect(fed.length).toBeLessThan(130);
});

test('a hunt for a named prey never finds the hidden ones', async () => {
  const outcomes = [];
  class Rabbiter extends Wolf {
    eat(turn) {
      for (let i = 0; i < 4; i++) outcomes.push(turn.hunt('rabbit'));
    }
  }
  const species = {
    wolf: { ...STEADY, startTotal: 1, eatsPercent: { rabbit: 100 } },
    rabbit: { ...STEADY, startTotal: 5, hiddenPerCell: 3 },
  };
  await (await smallIsland(only(species, ONE_CELL), { species: [Rabbiter] })).step();
  expect(outcomes).toEqual(['caught', 'caught', 'no-prey', 'no-prey']);
});

test('a neighbour shows the hunters of the onlooker, and no other animals as such', async () => {
  const seen = [];
  class Lookout extends Rabbit {
    chooseDirection(turn) {
      if (turn.x === 0) seen.push(turn.look('east').hunters, turn.look('west'));
      return null;
    }
  }
  const each = (startPerCell) => ({ ...STEADY, startPerCell, attempts: 0 });
  const species = { rabbit: each(1), wolf: each(2), fox: each(3), boar: each(4) };
  await (await smallIsland(only(species, { width: 2, height: 1 }), { species: [Lookout] })).step();
  expect(seen).toEqual([5, null]);
});

test('fullness is kept between 0 and 1', async () => {
  const seen = [];
  class Glutton extends Rabbit {
    eat() {
      for (const share of [-3, 7]) {
        this.fullness = share;
        seen.push(this.fullness);
      }
    }
  }
  const config = only({ rabbit: { ...STEADY, startTotal: 1 } }, ONE_CELL);
  await (await smallIsland(config, { species: [Glutton] })).step();
  expect(seen).toEqual([0, 1]);
});

test('an animal that is both empty and old has starved', async () => {
  const rabbit = { startTotal: 3, lifespan: 1, burnPercent: 100 };
  const { deaths } = await (await smallIsland(only({ rabbit }, ONE_CELL))).step();
  expect([deaths.starved.rabbit, deaths.aged.rabbit]).toEqual([3, 0]);
});
