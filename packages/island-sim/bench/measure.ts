import type { Counts, Island } from '@kit/island-sim';

/** A line of the table that the benchmarks print. */
export interface Row {
  readonly name: string;
  readonly figure: string;
  readonly baseline: string;
}

export const HEADER = '| Benchmark | Figure | Baseline |\n| --- | --- | --- |';

export function report({ name, figure, baseline }: Row): void {
  console.log(`| ${name} | ${figure} | ${baseline} |`);
}

export const grouped = (count: number): string => count.toLocaleString('en');

/** The cost of some ticks. An update is one living animal for one tick. */
export interface Lap {
  readonly updates: number;
  readonly cpuSeconds: number;
  readonly seconds: number;
}

export const sum = (counts: Counts): number => Object.values(counts).reduce((a, b) => a + b, 0);

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median, with the lowest and the highest. */
export const spread = (values: readonly number[]): string =>
  `${median(values).toFixed(2)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;

/** Runs so many more ticks. CPU time is the whole process's, garbage collection included. */
export async function lap(island: Island, ticks: number): Promise<Lap> {
  let updates = 0;
  const cpu = process.cpuUsage();
  const start = performance.now();
  await island.run({
    ticks: island.stats.tick + ticks,
    onProgress: ({ population }) => (updates += sum(population)),
  });
  const { user, system } = process.cpuUsage(cpu);
  return { updates, cpuSeconds: (user + system) / 1e6, seconds: (performance.now() - start) / 1e3 };
}
