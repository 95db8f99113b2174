import { afterEach, describe, expect, test, vi } from 'vitest';
import { createClockScheduler, createManualScheduler } from '../src/index.js';
import { only, smallIsland, STEADY } from './helpers.js';

afterEach(() => vi.useRealTimers());

describe('stopping', () => {
  const doomed = only({
    wolf: { startPerCell: 1 },
    goat: { startPerCell: 1, ...STEADY, hiddenPerCell: 99 },
  });

  test.each([
    [{ stop: { ticks: 3 } }, 'ticks'],
    [only({ wolf: { startPerCell: 1 } }), 'all-dead'],
    [{ ...doomed, stop: { when: 'any-gone' } }, 'species-gone'],
    [{ ...doomed, stop: { when: 'wolf' } }, 'species-gone'],
    [{ ...doomed, stop: { when: 'goat', ticks: 60 } }, 'ticks'],
    [only({}, { stop: { when: 'never', ticks: 2 } }), 'ticks'],
  ])('rule %#', async (config, reason) => {
    const result = await (await smallIsland(config)).run();
    expect(result.reason).toBe(reason);
    if (reason === 'ticks') expect(result.stats.tick).toBe(config.stop.ticks);
    else
      expect(result.stats.deaths.starved.wolf + result.stats.deaths.aged.wolf).toBeGreaterThan(0);
  });

  test("a user's own test", async () => {
    const result = await (await smallIsland()).run({ until: ({ tick }) => tick === 4 });
    expect(result).toMatchObject({ reason: 'until', stats: { tick: 4 } });
  });

  test('a timer can abort a flat-out run, which can then go on', async () => {
    const island = await smallIsland({ stop: { when: 'never' } });
    const { reason, stats } = await island.run({ signal: AbortSignal.timeout(20) });
    expect(reason).toBe('aborted');
    await island.run({ ticks: stats.tick + 2 });
    const unbroken = await smallIsland({ stop: { when: 'never' } });
    await unbroken.run({ ticks: stats.tick + 2 });
    expect(await island.digest()).toBe(await unbroken.digest());
  });

  test('a run that is already over takes no tick', async () => {
    const island = await smallIsland();
    expect((await island.run({ ticks: 0 })).reason).toBe('ticks');
    expect((await island.run({ signal: AbortSignal.abort() })).reason).toBe('aborted');
    expect(island.stats.tick).toBe(0);
  });

  test('a second run is refused, and closing rejects the first', async () => {
    const island = await smallIsland();
    const first = island.run({ scheduler: createManualScheduler() }).catch((error) => error);
    await expect(island.step()).rejects.toMatchObject({ code: 'busy' });
    await island.close();
    expect((await first).code).toBe('closed');
    await expect(island.census()).rejects.toMatchObject({ code: 'closed' });
  });
});

describe('schedulers', () => {
  test('by hand', async () => {
    const island = await smallIsland();
    const scheduler = createManualScheduler();
    const run = island.run({ scheduler, ticks: 3 });
    expect(await scheduler.step()).toBe(true);
    expect(island.stats.tick).toBe(1);
    const steps = [scheduler.step(), scheduler.step(), scheduler.step()];
    expect(await Promise.all(steps)).toEqual([true, true, false]);
    expect((await run).stats.tick).toBe(3);
    expect(await scheduler.step()).toBe(false);
  });

  test('a clock keeps its pace, never overlaps a slow tick, and changes speed at once', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const starts = [];
    const began = performance.now();
    const task = {
      async run() {
        starts.push(performance.now() - began);
        if (starts.length === 2) await new Promise((resolve) => setTimeout(resolve, 250));
      },
    };
    const stop = new AbortController();
    const clock = createClockScheduler({ tickMs: 100 });
    const run = clock.run([task], stop.signal);
    await vi.advanceTimersByTimeAsync(560);
    clock.tickMs = 20;
    await vi.advanceTimersByTimeAsync(35);
    stop.abort();
    await run;
    expect(starts).toEqual([100, 200, 450, 550, 570, 590]);
  });

  test("a user's scheduler may skip a task and look between tasks", async () => {
    const island = await smallIsland(only({}, { stop: { when: 'never' } }));
    const before = island.stats.plantsKg;
    const scheduler = {
      async run([, animals, statistics], signal) {
        while (!signal.aborted) {
          await animals.run();
          await island.census();
          await statistics.run();
        }
      },
    };
    expect((await island.run({ scheduler, ticks: 3 })).stats.plantsKg).toBe(before);
  });

  test.each([
    ['before the last task had ended', (tasks) => Promise.all(tasks.map((task) => task.run()))],
    ['twice in one tick', ([, animals]) => animals.run().then(() => animals.run())],
  ])('a task started %s fails the run', async (message, run) => {
    await expect((await smallIsland()).run({ scheduler: { run } })).rejects.toMatchObject({
      code: 'scheduler-failed',
      message: expect.stringContaining(message),
    });
  });

  test.each(['snapshot', 'digest'])(
    'a scheduler that awaits %s() in mid-tick is told why not',
    async (read) => {
      const island = await smallIsland();
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      const run = ([plants]) => plants.run().then(() => island[read]());
      const failure = island.run({ scheduler: { run } }).catch((error) => error);
      await vi.advanceTimersByTimeAsync(1000);
      expect(await failure).toMatchObject({
        code: 'busy',
        message: expect.stringContaining('needs a finished tick'),
      });
      expect((await island.step()).tick).toBe(2);
    },
  );

  test('a task knows its tick, in a later run too', async () => {
    const island = await smallIsland();
    await island.run({ ticks: 2 });
    const seen = [];
    const scheduler = {
      async run([, , statistics], signal) {
        while (!signal.aborted) {
          seen.push(statistics.tick);
          await statistics.run();
        }
      },
    };
    await island.run({ ticks: 4, scheduler });
    expect(seen).toEqual([3, 4]);
  });

  test('a scheduler that ignores its signal cannot outrun the stop rule', async () => {
    const run = async (tasks) => {
      for (;;) for (const task of tasks) await task.run();
    };
    const island = await smallIsland();
    expect((await island.run({ scheduler: { run }, ticks: 2 })).stats.tick).toBe(2);
  });

  test('a tick that a scheduler leaves open is closed', async () => {
    const result = await (
      await smallIsland()
    ).run({ scheduler: { run: ([plants]) => plants.run() } });
    expect(result).toMatchObject({ reason: 'scheduler', stats: { tick: 1 } });
  });
});

describe('watching', () => {
  test('the iterator gives each new tick, waits for the loop, and stops with it', async () => {
    const island = await smallIsland();
    const seen = [];
    for await (const { tick } of island.ticks()) {
      seen.push([tick, (await island.census()).tick]);
      if (tick === 2) break;
    }
    for await (const { tick } of island.ticks({ ticks: 3 })) seen.push([tick, island.stats.tick]);
    expect(seen).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
    ]);
  });

  test('a digest that is asked for in mid-tick is that of the whole tick', async () => {
    const [island, twin] = [await smallIsland(), await smallIsland()];
    let digest;
    const scheduler = {
      async run([plants, animals, statistics]) {
        const growing = plants.run();
        digest = island.digest();
        await growing;
        await animals.run();
        await statistics.run();
      },
    };
    await Promise.all([island.run({ scheduler }), twin.step()]);
    expect(await digest).toBe(await twin.digest());
  });

  test('events', async () => {
    const island = await smallIsland(only({ wolf: { startPerCell: 1, burnPercent: 100 } }));
    const heard = [];
    island.on('tick', ({ tick }) => heard.push(tick));
    island.on('extinct', (event) => heard.push(event));
    island.on('stop', ({ reason }) => heard.push(reason));
    island.on('tick', () => heard.push('removed'))();
    await island.run();
    expect(heard).toEqual([1, { species: 'wolf', tick: 1 }, 'all-dead']);
    expect(() => island.on('tock', () => 0)).toThrow('Did you mean "tick"?');
  });

  test('an async listener reads its own tick', async () => {
    const island = await smallIsland();
    const seen = [];
    island.on('tick', async ({ tick }) => {
      await new Promise((resolve) => setTimeout(resolve, 2));
      seen.push([tick, (await island.census()).tick].join());
    });
    await island.run({ ticks: 3 });
    expect(seen).toEqual(['1,1', '2,2', '3,3']);
  });

  test.each(['tick', 'extinct', 'stop'])('a failing %s listener rejects the run', async (name) => {
    const config = only({ wolf: { startPerCell: 1, burnPercent: 100 } });
    const rejects = () => Promise.reject(new Error('late'));
    const throws = () => expect.unreachable('at once');
    const [one, both] = [await smallIsland(config), await smallIsland(config)];
    one.on(name, rejects);
    await expect(one.run()).rejects.toThrow('late');
    both.on(name, rejects);
    both.on(name, throws);
    await expect(both.run()).rejects.toThrow('at once');
  });

  test.each(['tick', 'extinct', 'stop'])(
    'a listener for %s that awaits a later tick is reported',
    async (name) => {
      const island = await smallIsland(only({ wolf: { startPerCell: 1, burnPercent: 100 } }));
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      island.on(name, () => {
        setImmediate(() => vi.advanceTimersByTime(5000));
        return new Promise((resolve) => island.on('tick', resolve));
      });
      await expect(island.run()).rejects.toThrow('it cannot await a later tick');
    },
  );

  test('stopReason is the rule that holds now', async () => {
    const island = await smallIsland({ stop: { ticks: 1, when: 'wolf' } });
    expect(island.stopReason).toBe(null);
    await island.step();
    expect(island.stopReason).toBe('ticks');
    await island.intervene({ remove: { wolf: 100 } });
    expect(island.stopReason).toBe('species-gone');
  });

  test('a callback that never returns outlasts neither an abort nor the island', async () => {
    const never = () => new Promise(() => undefined);
    const island = await smallIsland();
    const remove = island.on('tick', never);
    expect((await island.run({ signal: AbortSignal.timeout(5) })).reason).toBe('aborted');
    remove();
    const onProgress = () => island.close().then(never);
    await expect(island.run({ onProgress })).rejects.toMatchObject({ code: 'closed' });
  });

  test.each(['after', 'before'])(
    'an iterator aborted %s its value frees the island',
    async (when) => {
      const island = await smallIsland();
      const stop = new AbortController();
      if (when === 'before') island.on('tick', () => stop.abort());
      const ticks = island.ticks({ signal: stop.signal });
      await ticks.next();
      stop.abort();
      expect((await island.step()).tick).toBe(2);
      expect(await ticks.next()).toMatchObject({ done: true, value: { reason: 'aborted' } });
    },
  );

  test("a listener's error rejects the run and spares the island", async () => {
    const island = await smallIsland();
    const onProgress = () => Promise.reject(new Error('full disk'));
    await expect(island.run({ onProgress })).rejects.toThrow('full disk');
    expect((await island.step()).tick).toBe(2);
  });
});

test('what an observer is handed cannot change the island', async () => {
  const island = await smallIsland();
  expect(() => (island.stats.tick = 7)).toThrow(TypeError);
  expect(() => (island.stats.population.wolf = 0)).toThrow(TypeError);
  (await island.census()).terrain.fill(3);
  expect((await island.census()).terrain).toEqual(new Uint8Array(24));
});

describe('a callback that asks a manual scheduler for the next step', () => {
  test.each(['listener', 'onProgress'])('as a %s, drives the run to its end', async (kind) => {
    const island = await smallIsland();
    const scheduler = createManualScheduler();
    const next = async () => {
      await Promise.resolve();
      await scheduler.step();
    };
    if (kind === 'listener') island.on('tick', next);
    const run = island.run({
      scheduler,
      ticks: 5,
      onProgress: kind === 'listener' ? undefined : next,
    });
    void scheduler.step();
    expect(await run).toMatchObject({ reason: 'ticks', stats: { tick: 5 } });
  });

  test('still rejects the run if it throws afterwards', async () => {
    const island = await smallIsland();
    const scheduler = createManualScheduler();
    island.on('tick', async ({ tick }) => {
      if (tick === 1 && (await scheduler.step())) throw new Error('Too late');
    });
    const run = island.run({ scheduler });
    void scheduler.step();
    await expect(run).rejects.toThrow('Too late');
  });
});
