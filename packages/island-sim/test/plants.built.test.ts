import { expect, test } from 'vitest';
import { createIsland, restoreIsland } from '../dist/index.js';
import { createThreadExecutor, loadSpecies } from '../dist/node.js';
import { history } from './helpers.js';

const module = new URL('./fixtures/bramble.js', import.meta.url);

test("a user's plant runs on threads, and its state survives a snapshot", async () => {
  const options = { seed: 1, config: { width: 6, height: 4 }, species: await loadSpecies(module) };
  const expected = await history(await createIsland(options), 20);
  expect(expected.at(-1)[0].plantsKgByKind.bramble).toBeGreaterThan(0);

  const executor = createThreadExecutor({ size: 2, modules: [module] });
  const island = await createIsland({ ...options, executor });
  await island.run({ ticks: 10 });
  const snapshot = await island.snapshot();
  expect(await history(island, 10)).toEqual(expected.slice(10));
  const resumed = await restoreIsland(snapshot, { species: options.species });
  expect(await history(resumed, 10)).toEqual(expected.slice(10));
  await expect(restoreIsland(snapshot)).rejects.toMatchObject({
    code: 'missing-species',
    place: { species: 'bramble' },
  });
});
