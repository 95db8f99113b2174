import { expect, test } from 'vitest';
import { Animal, Rabbit } from '../src/index.js';
import { history, smallIsland } from './helpers.js';

test('a species may extend the Animal of another copy of the package', async () => {
  const built = await import('../dist/index.js');
  const run = async (Base) =>
    history(await smallIsland({}, { species: [class extends Base {}] }), 8);
  expect(built.Animal).not.toBe(Animal);
  expect(await run(built.Rabbit)).toEqual(await run(Rabbit));
});
