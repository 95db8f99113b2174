import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createIsland, resolveConfig } from '@kit/island-sim';
import { createThreadExecutor } from '@kit/island-sim/node';
import { grouped, report, sum } from './measure.js';

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** What stays in use after a full collection, at ten points of a long run. */
export async function longRun(): Promise<void> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const island = await createIsland({ seed: 1, config: { preset: 'pocket' } });
  const used: string[] = [];
  for (let ticks = 1000; ticks <= 10_000; ticks += 1000) {
    await island.run({ ticks });
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    used.push(megabytes(heapUsed + arrayBuffers));
  }
  report({
    name: 'Memory after each 1,000 ticks of 20x10',
    figure: `${used.join(', ')} MB`,
    baseline: 'the first figure',
  });
}

/** The peak memory of the whole process with every cell at every cap. The argument is workers. */
export async function fullIsland([workers = '0']: string[]): Promise<void> {
  const species = Object.fromEntries(
    Object.entries(resolveConfig().species).map(([name, { maxPerCell }]) => [
      name,
      { startPerCell: maxPerCell },
    ]),
  );
  const idle = megabytes(process.memoryUsage.rss());
  const executor = workers === '0' ? undefined : createThreadExecutor({ size: Number(workers) });
  const island = await createIsland({ seed: 1, config: { species }, executor });
  const animals = sum(island.stats.population);
  await island.run({ ticks: 30 });
  const peak = megabytes(process.resourceUsage().maxRSS * 1024);
  report({
    name: `Peak memory, ${grouped(animals)} animals, 30 ticks, ${workers} workers`,
    figure: `${peak} MB`,
    baseline: `${idle} MB before the island`,
  });
  await island.close();
}
