import { badArgument, isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import type { Measures } from '../engine/measures.js';
import type { Tally } from '../engine/tally.js';
import { growingPlants } from '../engine/world.js';
import { freeze, sum } from '../records.js';
import type { Scenario } from '../scenario/scenario.js';
import type { SpeciesName } from '../species/built-in.js';

/** Numbers by the name of a species or a kind of plant. */
export type Counts = Readonly<Record<string, number>>;

/** A number for every species of an island: the built-in ones, and any that were added. */
export type SpeciesCounts = Counts & Readonly<Record<SpeciesName, number>>;

/** The island at the end of a tick, and what happened in that tick. */
export interface TickStats {
  /** 0 for the start. */
  readonly tick: number;
  /** The living. For each species it is the last tick's number, plus births and `added`, less deaths and `removed`. */
  readonly population: SpeciesCounts;
  /** All plants together. */
  readonly plantsKg: number;
  /** The young born. */
  readonly births: SpeciesCounts;
  /** The dead, by cause. */
  readonly deaths: {
    readonly eaten: SpeciesCounts;
    readonly starved: SpeciesCounts;
    readonly aged: SpeciesCounts;
    /** Only on an island where a class overrides `causeOfDeath`. */
    readonly other?: SpeciesCounts;
  };
  /** The animals that changed cell. */
  readonly moves: number;
  /** The plants, by kind. */
  readonly plantsKgByKind: Counts;
  /** Who ate whom: `kills.wolf.rabbit`. Every pair in the diets is present. */
  readonly kills: Readonly<Record<string, Counts>>;
  /** Attempts on prey, in the shape of `kills`. */
  readonly attempts: Readonly<Record<string, Counts>>;
  /** Only on an island where a class has `static measures`. */
  readonly measures?: Measures;
  /** The animals that interventions released. Only a tick that had an intervention has it. */
  readonly added?: SpeciesCounts;
  /** The animals that interventions took away, in such a tick. */
  readonly removed?: SpeciesCounts;
  /** The animals that were to be added but found no room, in such a tick. */
  readonly unplaced?: SpeciesCounts;
}

/** What the interventions of one tick did, by the index of the species. */
export interface Outcome {
  readonly added: number[];
  readonly removed: number[];
  readonly unplaced: number[];
}

/** A finished tick, as the partitions counted it. */
export interface Progress {
  readonly tick: number;
  readonly tally: Tally;
  /** What its interventions did, if it had any. */
  readonly outcome?: Outcome;
  readonly measures?: Measures;
}

/** The names that turn a tally's positions into keys. */
export interface Legend {
  readonly species: readonly string[];
  readonly plants: readonly string[];
  /** Whether the species at one index hunts the one at another. */
  hunts(hunter: number, prey: number): boolean;
}

/** The legend of an island with these settings. It has the diets that the scenario will set, too. */
export function legendOf(config: IslandConfig, scenario: Scenario): Legend {
  const species = Object.keys(config.species);
  const changed = new Set(scenario.flatMap(({ set = {} }) => Object.keys(set)));
  const hunts = species.map((hunter) =>
    species.map(
      (prey) =>
        config.species[hunter].eatsPercent[prey] > 0 ||
        changed.has(`species.${hunter}.eatsPercent.${prey}`),
    ),
  );
  return {
    species,
    plants: growingPlants(config).map(([name]) => name),
    hunts: (hunter, prey) => hunts[hunter][prey],
  };
}

/** Refuses an argument that is no tick's statistics. */
export function checkStats(stats: TickStats): void {
  if (isRecord(stats) && isRecord(stats.population)) return;
  throw badArgument('stats', "a tick's statistics", stats);
}

/** The sum of some counts, such as the whole population. */
export function total(counts: Counts): number {
  return sum(Object.values(counts));
}

/** The species that lost their last animal in this tick. */
export function diedOut({ population, deaths, removed }: TickStats): string[] {
  const lost = (name: string): number =>
    sum(Object.values(deaths).map((counts) => counts[name])) + (removed?.[name] ?? 0);
  return Object.keys(population).filter((name) => population[name] === 0 && lost(name) > 0);
}

/** Gives a tally its names. The result is frozen, because listeners and stop rules share it. */
export function describeTick(progress: Progress, legend: Legend): TickStats {
  const { tick, tally, outcome, measures } = progress;
  const { species, plants } = legend;
  const size = species.length;
  const named = (counts: readonly number[]): SpeciesCounts =>
    Object.fromEntries(species.map((name, i) => [name, counts[i]])) as SpeciesCounts;
  const pairs = (counts: readonly number[]): Record<string, Counts> => {
    const table: Record<string, Record<string, number>> = {};
    counts.forEach((count, pair) => {
      const [hunter, prey] = [Math.floor(pair / size), pair % size];
      if (legend.hunts(hunter, prey)) (table[species[hunter]] ??= {})[species[prey]] = count;
    });
    return table;
  };
  const eaten = species.map((_, prey) => sum(species.map((_, i) => tally.kills[i * size + prey])));
  return freeze({
    tick,
    population: named(tally.population),
    plantsKg: sum(tally.plantGrams) / 1000,
    births: named(tally.births),
    deaths: {
      eaten: named(eaten),
      starved: named(tally.starved),
      aged: named(tally.aged),
      ...(tally.other.length > 0 && { other: named(tally.other) }),
    },
    moves: sum(tally.moves),
    plantsKgByKind: Object.fromEntries(plants.map((name, i) => [name, tally.plantGrams[i] / 1000])),
    kills: pairs(tally.kills),
    attempts: pairs(tally.attempts),
    ...(measures && { measures }),
    ...(outcome && {
      added: named(outcome.added),
      removed: named(outcome.removed),
      unplaced: named(outcome.unplaced),
    }),
  });
}
