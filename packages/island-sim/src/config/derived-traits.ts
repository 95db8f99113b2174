// The traits that a class leaves out, worked out from those that it must state. The aim is a modest
// newcomer: one that lasts, and leaves the other species their food. docs/model.md has the rule.
import type { RequiredTrait, SpeciesConfig } from '../model/traits.js';

/** The young that each of a fed pair has in a life. Many of them never breed. */
const YOUNG_IN_A_LIFE = 8;
/** What the grazers of one species burn in a crowded cell: a twentieth of what the herb regrows. */
const GRAZED_KG_A_TICK = 1.5;
/** The ticks that one catch feeds a hunter. Most prey hides, and other hunters want the rest. */
const TICKS_A_CATCH = 60;

const within = (least: number, most: number, value: number): number =>
  Math.min(most, Math.max(least, Number.isNaN(value) ? most : value));

export const twoDigits = (value: number): number => Number(value.toPrecision(2));

/** `preyKg` is the weight of a hunter's heaviest prey, and undefined for a species that eats plants. */
export function deriveTraits(
  { weightKg, fullMealKg }: Pick<SpeciesConfig, RequiredTrait>,
  preyKg: number | undefined,
): Omit<SpeciesConfig, RequiredTrait> {
  // As in nature, the pace of life slows with the fourth root of the weight.
  const size = weightKg ** 0.25;
  const adultAge = Math.round(4 * size);
  const lifespan = Math.round(150 + 25 * size);
  const litterSize = Math.round(within(1, 4, 3 / size));
  // If only a pair can hide, hunters take every young one, and the pair dies of age without heirs.
  const hiddenPerCell = preyKg === undefined ? Math.round(within(3, 8, 4 / size)) : 2;
  const crowdPerCell = preyKg === undefined ? 2 * hiddenPerCell + 1 : 3.5;
  const litters = YOUNG_IN_A_LIFE / litterSize / (lifespan - adultAge);
  // A hunter sets out about half full, so no catch gives it more than half a meal.
  const burn =
    preyKg === undefined
      ? GRAZED_KG_A_TICK / (crowdPerCell * fullMealKg)
      : Math.min(0.5, preyKg / fullMealKg) / TICKS_A_CATCH;
  return {
    startPerCell: preyKg === undefined ? hiddenPerCell : 1,
    startTotal: null,
    burnPercent: twoDigits(within(0.1, 1.5, 100 * burn)),
    hungryPercent: 60,
    attempts: 3,
    hiddenPerCell,
    adultAge,
    lifespan,
    breedPercent: twoDigits((100 * litters) / (1 - 2 / crowdPerCell)),
    crowdPerCell,
    breedCoverPercent: 0,
    litterSize,
    movePercent: 10,
    crossesRivers: false,
    packSize: 1,
    seeksMates: true,
    needsMate: true,
    startGroup: 4,
  };
}
