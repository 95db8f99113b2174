import { createIsland, type PresetName, type TickStats } from '@kit/island-sim';
import { grouped, report, sum } from './measure.js';

const TICKS = 2000;
const FEWEST_ANIMALS = 100_000;
/** Every species must be born, die and, if it is prey, be eaten within each stretch this long. */
const STRETCH = 100;

/** The things that must keep happening, and whether each did in a tick. */
function signsOfLife({ population, births, deaths, kills }: TickStats): [string, boolean][] {
  const prey = new Set(Object.values(kills).flatMap((counts) => Object.keys(counts)));
  return Object.keys(population).flatMap((name): [string, boolean][] => [
    [`${name} born`, births[name] > 0],
    [`${name} died`, deaths.eaten[name] + deaths.starved[name] + deaths.aged[name] > 0],
    [`${name} eaten`, !prey.has(name) || deaths.eaten[name] > 0],
  ]);
}

async function survives(preset: string, seed: string): Promise<boolean> {
  const island = await createIsland({ seed, config: { preset: preset as PresetName } });
  const lastSeen = new Map<string, number>();
  const faults = new Set<string>();
  let fewest = sum(island.stats.population);
  let rarest = { name: '', count: Infinity };
  for await (const stats of island.ticks({ ticks: TICKS })) {
    fewest = Math.min(fewest, sum(stats.population));
    for (const [name, count] of Object.entries(stats.population)) {
      if (count < rarest.count) rarest = { name, count };
    }
    for (const [sign, seen] of signsOfLife(stats)) {
      if (seen) lastSeen.set(sign, stats.tick);
      else if (stats.tick - (lastSeen.get(sign) ?? 0) >= STRETCH) faults.add(`no ${sign}`);
    }
  }
  if (fewest < FEWEST_ANIMALS) faults.add('too few animals');
  if (rarest.count === 0) faults.add(`${rarest.name} died out`);
  const verdict = faults.size === 0 ? 'all 15 species turn over' : [...faults].join(', ');
  report({
    name: `Survival: ${preset}, seed ${seed}, ${grouped(TICKS)} ticks`,
    figure:
      `${verdict}; at least ${grouped(fewest)} animals; rarest ${rarest.name}, ` +
      `${grouped(rarest.count)}; digest ${await island.digest()}`,
    baseline: 'no Java version keeps its species',
  });
  return faults.size === 0;
}

/** Whether a preset keeps all its species, and 100,000 animals, for 2,000 ticks on each seed. */
export async function survival([preset = 'classic', ...seeds]: string[]): Promise<void> {
  const ten = Array.from({ length: 10 }, (_, i) => String(i + 1));
  for (const seed of seeds.length > 0 ? seeds : ten) {
    if (!(await survives(preset, seed))) process.exitCode = 1;
  }
}
