import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createInlineExecutor, createIsland } from '../src/index.js';
import { history, NAMES } from './helpers.js';

const traits = fc.record({
  maxPerCell: fc.integer({ min: 0, max: 8 }),
  speed: fc.integer({ min: 0, max: 5 }),
  movePercent: fc.constantFrom(0, 40, 100),
  breedPercent: fc.constantFrom(10, 100),
  crowdPerCell: fc.constantFrom(4, 1000),
  adultAge: fc.integer({ min: 0, max: 4 }),
  lifespan: fc.integer({ min: 1, max: 20 }),
  burnPercent: fc.constantFrom(0, 10, 40),
  hiddenPerCell: fc.integer({ min: 0, max: 2 }),
});

/** Small, crowded islands, down to one cell and one row, where caps and bands matter most. */
const configs = fc.record({
  seed: fc.nat(),
  width: fc.integer({ min: 1, max: 6 }),
  height: fc.integer({ min: 1, max: 5 }),
  packs: fc.boolean(),
  species: fc.record(Object.fromEntries(NAMES.map((name) => [name, traits]))),
});

const inBands = (config, size) =>
  createIsland({ config, executor: createInlineExecutor({ size }) });

test('any number of bands gives the same island', () =>
  fc.assert(
    fc.asyncProperty(configs, fc.integer({ min: 2, max: 12 }), async (config, size) => {
      expect(await history(await inBands(config, size), 6)).toEqual(
        await history(await inBands(config, 1), 6),
      );
    }),
    { numRuns: 30 },
  ));
