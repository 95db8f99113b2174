import { createIsland, resolveConfig, type IslandSettings, type TickStats } from '@kit/island-sim';
import {
  CARNIVORES,
  fewestAnimals,
  hungerShare,
  livingIn,
  lowest,
  mean,
  numbersOf,
  starved,
  swing,
  wolfLag,
} from './ecology.js';
import { grouped, report } from './measure.js';

/** The figures are taken from this tick on, when the start no longer shows. */
const SETTLED = 500;
const NAMES = Object.keys(resolveConfig().species);
const HERBIVORES = NAMES.filter((name) => !CARNIVORES.includes(name));

const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;

const seedsOr = (seeds: readonly string[], count: number): readonly string[] =>
  seeds.length > 0 ? seeds : Array.from({ length: count }, (_, i) => String(i + 1));

/** The statistics of every tick from 0, and the digest at the end. */
async function record(
  config: IslandSettings,
  seed: string,
  ticks: number,
): Promise<{ history: TickStats[]; digest: string }> {
  const island = await createIsland({ seed, config });
  const history = [island.stats];
  for await (const stats of island.ticks({ ticks })) history.push(stats);
  return { history, digest: await island.digest() };
}

async function reportRun(preset: string, seed: string, length: number): Promise<void> {
  const { history, digest } = await record({ preset } as IslandSettings, seed, length);
  const ticks = history.slice(SETTLED);
  const living = livingIn(history[history.length - 1]).length;
  const [rarest] = NAMES.map((name) => ({ name, count: lowest(numbersOf(ticks, name)) })).sort(
    (a, b) => a.count - b.count,
  );
  const { lag, correlation } = wolfLag(ticks);
  const plants = Object.entries(history[0].plantsKgByKind).map(([kind, startKg]) => {
    const lowestKg = lowest(ticks.map(({ plantsKgByKind }) => plantsKgByKind[kind]));
    return `${kind} ${percent(lowestKg / startKg)}`;
  });
  const figures = [
    `${living} species`,
    `at least ${grouped(fewestAnimals(ticks))} animals`,
    `rarest ${rarest.name} ${grouped(rarest.count)}`,
    `deaths from hunger: ${CARNIVORES.map((name) => `${name} ${percent(hungerShare(ticks, name))}`).join(', ')}`,
    `${grouped(starved(ticks, HERBIVORES))} herbivores starved`,
    `wolves swing ${swing(ticks, 'wolf').toFixed(1)} times, ${lag} ticks behind (r ${correlation.toFixed(2)})`,
    `plants ${grouped(Math.round(mean(ticks.map(({ plantsKg }) => plantsKg))))} kg on average`,
    `lowest against the start: ${plants.join(', ')}`,
    `digest ${digest}`,
  ];
  report({
    name: `${preset}, seed ${seed}, ticks ${SETTLED} to ${grouped(length)}`,
    figure: figures.join('; '),
    baseline: 'the preset steady',
  });
}

/** A preset's food web over 2,000 ticks of each seed. */
export async function survival([preset = 'classic', ...seeds]: string[]): Promise<void> {
  for (const seed of seedsOr(seeds, 10)) await reportRun(preset, seed, 2000);
}

/** The default island over 20,000 ticks. */
export async function endurance([seed = '1']: string[]): Promise<void> {
  await reportRun('classic', seed, 20_000);
}

/** Whether each species that can move takes hold from 30 founders among the usual others. */
export async function newcomers(seeds: string[]): Promise<void> {
  const movers = NAMES.filter((name) => resolveConfig().species[name].speed > 0);
  for (const seed of seedsOr(seeds, 3)) {
    const failed = [];
    for (const name of movers) {
      const config = { width: 30, height: 10, species: { [name]: { startTotal: 30 } } };
      const island = await createIsland({ seed, config });
      const { stats } = await island.run({
        ticks: 800,
        until: ({ population }) => population[name] >= 60 || population[name] === 0,
      });
      if (stats.population[name] < 60) failed.push(name);
    }
    report({
      name: `From 30 founders to 60 by tick 800 on 30x10, seed ${seed}`,
      figure: `${movers.length - failed.length} of ${movers.length} species; not: ${failed.join(', ') || 'none'}`,
      baseline: '',
    });
  }
}

/** Who is left of 100 founders of every species on the default island. */
export async function founders(seeds: string[]): Promise<void> {
  const species = Object.fromEntries(NAMES.map((name) => [name, { startTotal: 100 }]));
  for (const seed of seedsOr(seeds, 10)) {
    const { history } = await record({ species }, seed, 600);
    const living = livingIn(history[history.length - 1]);
    const lost = NAMES.filter((name) => !living.includes(name));
    report({
      name: `Alive at tick 600, from 100 founders of each, seed ${seed}`,
      figure: `${living.length} species; lost: ${lost.join(', ') || 'none'}`,
      baseline: '',
    });
  }
}
