import { createIsland, type Island } from '@kit/island-sim';
import { createThreadExecutor } from '@kit/island-sim/node';
import { lap, report, spread } from './measure.js';

/** Updates per CPU second on one thread, from a cold start. */
export async function speed(): Promise<void> {
  const { updates, cpuSeconds, seconds } = await lap(await createIsland({ seed: 1 }), 500);
  report({
    name: 'Updates per CPU second, one thread',
    figure: `${(updates / cpuSeconds / 1e6).toFixed(1)}M (${(500 / seconds).toFixed(0)} ticks a second)`,
    baseline: '1.5M, the best Java version',
    target: 'at least 6M',
  });
}

/** How many times as long `slow` takes as `fast`. They take turns, so both meet the same noise. */
async function ratios(
  slow: Island,
  fast: Island,
  ticks: number,
  rounds: number,
): Promise<number[]> {
  const found: number[] = [];
  for (let round = 0; round <= rounds; round++) {
    found.push((await lap(slow, ticks)).seconds / (await lap(fast, ticks)).seconds);
  }
  await Promise.all([slow.close(), fast.close()]);
  // The first round warms the compiler up.
  return found.slice(1);
}

/** Two workers against one thread, by the clock, on the same ticks. */
export async function threads(): Promise<void> {
  const two = await createIsland({ seed: 1, executor: createThreadExecutor({ size: 2 }) });
  const found = await ratios(await createIsland({ seed: 1 }), two, 50, 7);
  report({
    name: 'Speed of two workers, by the clock',
    figure: `${spread(found)} times`,
    baseline: 'one thread',
    target: 'at least 1.5 times',
  });
}

/** 200x100 against 100x20, by the clock, on one thread. */
export async function scale(): Promise<void> {
  const large = await createIsland({ seed: 1, config: { width: 200, height: 100 } });
  const found = await ratios(large, await createIsland({ seed: 1 }), 20, 5);
  report({
    name: 'Time for ten times the cells',
    figure: `${spread(found)} times`,
    baseline: '100x20',
    target: 'at most 13 times',
  });
}
