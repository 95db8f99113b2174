import { createIsland } from '@kit/island-sim';
import { expect, test } from 'vitest';
import { Lynx } from '../src/lynx.js';

test.each([null, 30])(
  'the lynx lasts beside all the others, with a startTotal of %s',
  async (startTotal) => {
    const config = { preset: 'pocket', species: { lynx: { startTotal } } };
    const island = await createIsland({ seed: 1, config, species: [Lynx] });
    const { population } = (await island.run({ ticks: 800 })).stats;
    expect(Math.min(...Object.values(population))).toBeGreaterThan(0);
    expect(population.lynx).toBeGreaterThan(200);
  },
);
