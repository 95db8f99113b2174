// Workers load the built package, so these tests use it on both sides.
import { describe, expect, test } from 'vitest';
import { createIsland, createWorkerExecutor, restoreIsland, serveIsland } from '../dist/index.js';
import { createThreadExecutor } from '../dist/node.js';
import { FaultyRabbit } from './fixtures/faulty-rabbit.js';
import { history } from './helpers.js';

const modules = [new URL('./fixtures/faulty-rabbit.js', import.meta.url)];
const species = [FaultyRabbit];
const config = { width: 5, height: 4, seed: 'threads' };

test.each([
  [10, 6, 2],
  [1, 1, 3],
  [9, 1, 2],
  [4, 2, 3],
])('%ix%i on %i threads equals one thread', async (width, height, size) => {
  const wild = { ...config, width, height, preset: 'wild' };
  const threaded = await createIsland({ config: wild, executor: createThreadExecutor({ size }) });
  expect(await history(threaded, 12)).toEqual(
    await history(await createIsland({ config: wild }), 12),
  );
});

test('a custom species resumes on threads with its state', async () => {
  const island = await createIsland({ config, species });
  await island.run({ ticks: 5 });
  const executor = createThreadExecutor({ size: 2, modules });
  const resumed = await restoreIsland(await island.snapshot(), { species, executor });
  expect(await history(resumed, 8)).toEqual(await history(island, 8));
});

describe('a run on threads rejects', () => {
  test.each([
    [
      'throws',
      11,
      { code: 'species-failed', place: { species: 'rabbit', cell: { x: 0, y: 3 }, tick: 2 } },
    ],
    [
      'exits',
      12,
      { code: 'worker-failed', message: 'Tick 2: Worker 2 of 2 failed: it exited with code 7' },
    ],
  ])('when a species %s', async (_, attempts, failure) => {
    const executor = createThreadExecutor({ size: 2, modules });
    const island = await createIsland({
      config: { ...config, species: { rabbit: { attempts } } },
      species,
      executor,
    });
    await expect(island.run()).rejects.toMatchObject(failure);
  });

  test('when it is closed while a species is stuck', async () => {
    const executor = createThreadExecutor({ size: 1, modules });
    const island = await createIsland({
      config: { ...config, species: { rabbit: { attempts: 13 } } },
      species,
      executor,
    });
    island.on('tick', () => setTimeout(() => island.close(), 50));
    await expect(island.run()).rejects.toMatchObject({ code: 'closed' });
  });

  test.each([
    [{ species }, [], 'not given it. Give the same species to the threads, in "modules"'],
    [{}, modules, 'but its workers were given one'],
    [{}, ['no-such-module.js'], 'no-such-module.js cannot be loaded: there is no such file'],
  ])('when the workers have other species: %#', async (options, modules, message) => {
    const executor = createThreadExecutor({ size: 1, modules });
    await expect(createIsland({ config, executor, ...options })).rejects.toThrow(message);
  });
});

describe('browser workers', () => {
  /** A message channel has the shape of a worker and its `self`. */
  function createWorker(serve = serveIsland) {
    const { port1, port2 } = new MessageChannel();
    serve(port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  }

  test('give the same island', async () => {
    const executor = createWorkerExecutor({ size: 3, createWorker });
    expect(await history(await createIsland({ config, executor }), 5)).toEqual(
      await history(await createIsland({ config }), 5),
    );
  });

  test('that fall silent fail the island', async () => {
    const executor = createWorkerExecutor({
      size: 1,
      createWorker: () => createWorker(() => undefined),
      timeoutMs: 1,
    });
    await expect(createIsland({ config, executor })).rejects.toThrow('it gave no answer in 1 ms');
  });

  test('that cannot be loaded fail the island', async () => {
    const broken = () => {
      const worker = createWorker(() => undefined);
      setTimeout(() => worker.dispatchEvent(new Event('error')));
      return worker;
    };
    const executor = createWorkerExecutor({ size: 2, createWorker: broken });
    await expect(createIsland({ config, executor })).rejects.toThrow(
      'its file could not be loaded',
    );
  });
});
