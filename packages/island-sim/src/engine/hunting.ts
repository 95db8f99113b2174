// One attempt on prey: which species is tried, whether it is caught, and who eats it.
import { LIMITS } from '../limits.js';
import { FULL, portion } from '../model/internal.js';
import type { HuntOutcome } from '../model/turn.js';
import type { FeedingTurn } from './ledger.js';
import { leaderOf, membersOf, shareKill } from './packs.js';
import type { Prey, Species } from './world.js';

/** Scratch space for `pickPrey`, so that a hunt allocates nothing. */
const runningTotals = new Float64Array(LIMITS.species);

/** How many of a prey species in the cell can be found. It is negative if more could hide. */
function exposed({ herds, cell }: FeedingTurn, prey: Prey): number {
  return herds.size[cell.firstHerd + prey.index] - prey.hiddenPerCell;
}

/** The food to expect from trying every exposed animal of one species. */
function expectedFood(hunter: FeedingTurn, prey: Prey, appetiteKg: number): number {
  const count = exposed(hunter, prey);
  if (count <= 0) return 0;
  // The floor keeps weightless prey, and hunters without an appetite, in the draw.
  return count * prey.percent * Math.max(1e-9, Math.min(prey.weightKg, appetiteKg));
}

/** Draws a species from the diet, in proportion to the food to be expected from it. */
function pickPrey(hunter: FeedingTurn, members: number): Prey | undefined {
  const { prey: diet, traits } = hunter.species;
  if (diet.length === 1) return exposed(hunter, diet[0]) > 0 ? diet[0] : undefined;
  const appetiteKg = traits.fullMealKg * members;
  let total = 0;
  for (let i = 0; i < diet.length; i++) {
    total += expectedFood(hunter, diet[i], appetiteKg);
    runningTotals[i] = total;
  }
  if (total === 0) return undefined;
  const draw = hunter.cell.random.fraction() * total;
  for (let i = 0; i < diet.length; i++) if (draw < runningTotals[i]) return diet[i];
  return undefined;
}

function findPrey(hunter: FeedingTurn, { index }: Species): Prey | undefined {
  return hunter.species.prey.find((prey) => prey.index === index && exposed(hunter, prey) > 0);
}

/** Makes one attempt, on the species `wanted` or else on one from the diet, and eats the catch. */
export function hunt(hunter: FeedingTurn, wanted: Species | undefined): HuntOutcome {
  const { world, herds, tally, cell, species, first, kin } = hunter;
  const { stomach, row } = herds;
  const leader = leaderOf(row, first, species.packSize);
  const members = membersOf(leader, first + kin, species.packSize);
  const prey = wanted ? findPrey(hunter, wanted) : pickPrey(hunter, members);
  if (!prey) return 'no-prey';

  // Every member of a pack has a go at the same animal, each at the table's rate.
  const pair = species.index * world.species.length + prey.index;
  let caught = false;
  for (let i = 0; i < members && !caught; i++) {
    tally.attempts[pair]++;
    caught = cell.random.chance(prey.percent);
  }
  if (!caught) return 'missed';

  tally.kills[pair]++;
  const victims = cell.firstHerd + prey.index;
  herds.remove(
    victims,
    herds.start[victims] + cell.random.below(herds.size[victims]),
    'eaten',
    species.name,
  );
  hunter.ledger?.addCatch(species, prey, stomach.subarray(leader, leader + members));
  const food = portion(prey.weightKg, species.traits.fullMealKg);
  if (members === 1) stomach[row] = Math.min(FULL, stomach[row] + food);
  else shareKill(stomach.subarray(leader, leader + members), food);
  return 'caught';
}
