import { expect, test } from 'vitest';
import { parseScenario } from '../src/files/index.js';
import {
  createIsland,
  formatMessage,
  IslandError,
  Rabbit,
  resolveConfig,
  settingWarnings,
} from '../src/index.js';

function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  return expect.unreachable();
}

test('a host words what it likes, and the rest stays English', () => {
  const error = errorOf(() => parseScenario('- tick: 5\n  set: { species.wolf.speed: 500 }'));
  expect(error).toMatchObject({
    key: 'out-of-range',
    values: { path: 'set.species.wolf.speed', min: 0, max: 100, value: '500' },
  });
  expect(formatMessage(error)).toBe(error.message);
  const german = {
    'at-line': ({ line }) => `Zeile ${line}`,
    'out-of-range': ({ min, max }) => `Erlaubt ist ${min} bis ${max}.`,
  };
  expect(formatMessage(error, german)).toBe('Zeile 2: Entry 1: Erlaubt ist 0 bis 100.');
  const data = JSON.parse(JSON.stringify(error));
  expect(new IslandError(data.code, data, data.place).toJSON()).toEqual(error.toJSON());
});

test('a warning has a key and values', () => {
  const [warning] = settingWarnings({ terrain: { rivers: 5 } });
  const table = { 'no-effect': ({ other }) => `Siehe ${other}.` };
  expect(formatMessage(warning, table)).toBe('Siehe terrain.generate.');
});

test("a programmer's mistake is plain English", () => {
  const error = errorOf(() => resolveConfig({}, { specis: [] }));
  expect([error.key, error.values]).toEqual(['invalid-argument', {}]);
  expect(formatMessage(error)).toBe('Unknown option "specis". Did you mean "species"?');
});

test('the key and values come back from a worker', async () => {
  class Faulty extends Rabbit {
    chooseDirection() {
      throw new Error('lost');
    }
  }
  const island = await createIsland({
    seed: 1,
    config: { width: 4, height: 4 },
    species: [Faulty],
  });
  await expect(island.run({ ticks: 20 })).rejects.toMatchObject({
    key: 'species-failed',
    values: { species: 'rabbit', reason: 'lost' },
    context: [{ key: 'at-tick' }],
  });
});
