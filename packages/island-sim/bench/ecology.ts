// What a run says about the food web. The benchmark and the tests both read their figures here.
import type { TickStats } from '@kit/island-sim';

export const CARNIVORES = ['wolf', 'boa', 'fox', 'bear', 'eagle'];

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const lowest = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.min(a, b));

const highest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b));

/** One species' number in each tick. */
export const numbersOf = (ticks: readonly TickStats[], name: string): number[] =>
  ticks.map(({ population }) => population[name]);

/** The species that are alive in a tick. */
export const livingIn = ({ population }: TickStats): string[] =>
  Object.keys(population).filter((name) => population[name] > 0);

/** The fewest animals in any of these ticks. */
export const fewestAnimals = (ticks: readonly TickStats[]): number =>
  lowest(ticks.map(({ population }) => sum(Object.values(population))));

/** How many of these species starved. */
export const starved = (ticks: readonly TickStats[], names: readonly string[]): number =>
  sum(ticks.flatMap(({ deaths }) => names.map((name) => deaths.starved[name])));

/** The share of a species' deaths that hunger caused. */
export function hungerShare(ticks: readonly TickStats[], name: string): number {
  const others = sum(ticks.map(({ deaths }) => deaths.eaten[name] + deaths.aged[name]));
  return starved(ticks, [name]) / (starved(ticks, [name]) + others);
}

/** A species' highest number over its lowest. */
export function swing(ticks: readonly TickStats[], name: string): number {
  const numbers = numbersOf(ticks, name);
  return highest(numbers) / lowest(numbers);
}

function correlation(a: readonly number[], b: readonly number[]): number {
  const [meanA, meanB] = [mean(a), mean(b)];
  const covariance = sum(a.map((value, i) => (value - meanA) * (b[i] - meanB)));
  const spread = (values: readonly number[], middle: number): number =>
    Math.sqrt(sum(values.map((value) => (value - middle) ** 2)));
  return covariance / spread(a, meanA) / spread(b, meanB);
}

/** The longest delay that is tried, which is under half of the wolves' cycle. */
const MAX_LAG = 100;

/**
 * The delay at which the wolves' numbers best match those of the goats and sheep, which are most
 * of their kills. It is negative if the wolves lead.
 */
export function wolfLag(ticks: readonly TickStats[]): { lag: number; correlation: number } {
  const wolves = numbersOf(ticks, 'wolf');
  const prey = ticks.map(({ population }) => population.goat + population.sheep);
  let best = { lag: 0, correlation: -Infinity };
  for (let lag = -MAX_LAG; lag <= MAX_LAG; lag++) {
    const found = correlation(
      prey.slice(MAX_LAG, -MAX_LAG),
      wolves.slice(MAX_LAG + lag, wolves.length - MAX_LAG + lag),
    );
    if (found > best.correlation) best = { lag, correlation: found };
  }
  return best;
}
