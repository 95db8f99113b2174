import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createIsland, type Island } from '@kit/island-sim';
import { createThreadExecutor } from '@kit/island-sim/node';
import { lap, median, report, spread } from './measure.js';

/** Updates per CPU second on one thread, from a cold start. */
export async function speed(): Promise<void> {
  const { updates, cpuSeconds, seconds } = await lap(await createIsland({ seed: 1 }), 500);
  report({
    name: 'Updates per CPU second, one thread',
    figure: `${(updates / cpuSeconds / 1e6).toFixed(1)}M (${(500 / seconds).toFixed(0)} ticks a second)`,
    baseline: '1.5M, the best Java version',
  });
}

/** Updates per CPU second of the package in a folder, from a cold start in a process of its own. */
function speedOf(folder: URL): number {
  const script = `
    import { createIsland } from '${new URL('dist/index.js', folder).href}';
    import { lap } from '${new URL('measure.ts', import.meta.url).href}';
    const { updates, cpuSeconds } = await lap(await createIsland({ seed: 1 }), 200);
    console.log(updates / cpuSeconds);`;
  const command = [...process.execArgv, '--input-type=module', '--eval', script];
  return Number(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

/** This build against another built copy of the package, in turn, on the default island. */
export function against([folder = '.']: string[]): Promise<void> {
  const [ours, theirs] = [new URL('..', import.meta.url), pathToFileURL(`${resolve(folder)}/`)];
  const rounds = Array.from({ length: 3 }, () => [speedOf(theirs), speedOf(ours)]);
  const millions = (side: number): string =>
    `${(median(rounds.map((round) => round[side])) / 1e6).toFixed(1)}M`;
  report({
    name: 'Updates per CPU second',
    figure: `${millions(1)}, ${spread(rounds.map(([other, own]) => own / other))} times`,
    baseline: `${millions(0)}, the other copy`,
  });
  return Promise.resolve();
}

/**
 * For each team of islands that run at once, how many times as long `slow` takes. They take
 * turns, so all meet the same noise.
 */
async function ratios(
  slow: Island,
  teams: Island[][],
  ticks: number,
  rounds: number,
): Promise<number[][]> {
  const found = teams.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    const { seconds } = await lap(slow, ticks);
    for (const [i, team] of teams.entries()) {
      const laps = await Promise.all(team.map((island) => lap(island, ticks)));
      // The first round warms the compiler up.
      if (round > 0) found[i].push(seconds / Math.max(...laps.map((each) => each.seconds)));
    }
  }
  await Promise.all([slow, ...teams.flat()].map((island) => island.close()));
  return found;
}

/** Two workers against one thread, by the clock. Two separate halves show what the machine allows. */
export async function threads(): Promise<void> {
  const onThreads = (size: number, height: number): Promise<Island> =>
    createIsland({ seed: 1, config: { height }, executor: createThreadExecutor({ size }) });
  const teams = [[await onThreads(2, 20)], [await onThreads(1, 10), await onThreads(1, 10)]];
  const [two, halves] = await ratios(await createIsland({ seed: 1 }), teams, 50, 7);
  report({
    name: 'Speed of two workers against one thread, by the clock',
    figure: `${spread(two)} times`,
    baseline: `${spread(halves)} times for two halves that never wait for each other`,
  });
}

/** 200x100 against 100x20, by the clock, on one thread. */
export async function scale(): Promise<void> {
  const large = await createIsland({ seed: 1, config: { width: 200, height: 100 } });
  const [found] = await ratios(large, [[await createIsland({ seed: 1 })]], 20, 5);
  report({
    name: 'Time for ten times the cells',
    figure: `${spread(found)} times`,
    baseline: '100x20',
  });
}
