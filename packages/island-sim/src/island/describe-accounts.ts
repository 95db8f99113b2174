import type { IslandConfig } from '../config/config.js';
import { OUTCOMES, type Totals } from '../engine/ledger.js';
import { growingPlants } from '../engine/world.js';
import type { Accounts } from './accounts.js';
import { advise } from './advice.js';
import { total, type Counts, type TickStats } from './stats.js';

/** The counts that are not 0, by name. */
function named(names: readonly string[], count: (index: number) => number): Counts {
  return Object.fromEntries(names.flatMap((name, i) => (count(i) > 0 ? [[name, count(i)]] : [])));
}

/** One species' part of the totals. `config` has the settings now in force. */
export function describeAccounts(
  species: string,
  { totals, fromTick }: { totals: Totals; fromTick: number },
  config: IslandConfig,
  now: TickStats,
): Accounts {
  const names = Object.keys(config.species);
  const foods = [...names, ...growingPlants(config).map(([kind]) => kind)];
  const index = names.indexOf(species);
  const foodOf = (eater: number): Counts =>
    named(foods, (food) => totals.foodMg[eater * foods.length + food] / 1e6);
  const turns = OUTCOMES.map((outcome, i) => [
    outcome,
    totals.breeding[index * OUTCOMES.length + i],
  ]);
  const { bred, ...breeding } = Object.fromEntries(turns) as Accounts['breeding'] & {
    bred: number;
  };
  const eatenBy = named(names, (hunter) => totals.kills[hunter * names.length + index]);
  const figures = {
    species,
    fromTick,
    toTick: now.tick,
    births: totals.births[index],
    litters: bred,
    breeding,
    foodKg: foodOf(index),
    deaths: {
      eaten: total(eatenBy),
      starved: totals.starved[index],
      aged: totals.aged[index],
      other: totals.other.at(index) ?? 0,
    },
    eatenBy,
  };
  const rivalsKg = names.map((_, eater) => foodOf(eater)).filter((_, eater) => eater !== index);
  return {
    ...figures,
    advice: advise({ ...figures, config, population: now.population, rivalsKg }),
  };
}
