// What a partition counts while accounts are kept. It only looks on, and draws no random number.
import type { Animal } from '../model/animal.js';
import { FULL, HERBIVORE_BRAND } from '../model/internal.js';
import type { Turn } from '../model/turn.js';
import { emptyTally, zeros, type Tally } from './tally.js';
import type { TurnState } from './turn-state.js';
import type { Prey, Species } from './world.js';

/** How a turn to breed can end. Of several reasons for no young, the first one counts. */
export const OUTCOMES = [
  'bred',
  'tooYoung',
  'hungry',
  'tooFewPlants',
  'noMate',
  'crowded',
  'noRoom',
  'chance',
  'ownRule',
] as const;

type Outcome = (typeof OUTCOMES)[number];

/** The sum of the ticks' tallies, and more whole numbers. */
export interface Totals extends Tally {
  /** For each species, the milligrams that it ate of each species and then of each kind of plant. */
  readonly foodMg: number[];
  /** For each species, its turns with each of `OUTCOMES`. */
  readonly breeding: number[];
}

/** A turn whose meals go into the ledger, while accounts are kept. */
export interface FeedingTurn extends TurnState {
  readonly ledger?: Ledger;
}

export class Ledger {
  readonly totals: Totals;
  private readonly foods: number;

  constructor(
    private readonly turn: TurnState,
    private readonly kept: readonly string[],
  ) {
    const { species, plants } = turn.world;
    this.foods = species.length + plants.length;
    this.totals = {
      ...emptyTally(turn.world),
      foodMg: zeros(species.length * this.foods),
      breeding: zeros(species.length * OUTCOMES.length),
    };
  }

  /** Counts for every species, so that the accounts can tell who else ate a plant. */
  addFood(eater: Species, food: number, kg: number): void {
    this.totals.foodMg[eater.index * this.foods + food] += Math.round(kg * 1e6);
  }

  /** Counts as much of a catch as these stomachs have room for. */
  addCatch(hunter: Species, prey: Prey, stomachs: Int32Array): void {
    const room = stomachs.reduce((sum, stomach) => sum + FULL - stomach, 0) / FULL;
    this.addFood(hunter, prey.index, Math.min(prey.weightKg, room * hunter.traits.fullMealKg));
  }

  /** For a species with accounts, a `reproduce` that also counts how each call ends. */
  reproduceOf(species: Species): Animal['reproduce'] | undefined {
    if (!this.kept.includes(species.name)) return undefined;
    const { turn, totals } = this;
    return function (this: Animal) {
      const seen = { usualRule: false, lostDraw: false };
      const wanted = species.methods.reproduce.call(this, watched(turn, seen));
      const outcome = wanted > 0 ? (obstacle(turn) ?? 'bred') : reasonForNone(turn, seen);
      totals.breeding[species.index * OUTCOMES.length + OUTCOMES.indexOf(outcome)]++;
      return wanted;
    };
  }
}

/** What a call of `reproduce` showed of its reasons. An override need not call the usual rule. */
interface Seen {
  usualRule: boolean;
  lostDraw: boolean;
}

/** The turn, noting lost draws and any look at `crowding`, with which the usual rule begins. */
function watched(turn: Turn, seen: Seen): Turn {
  const chance = (percent: number): boolean => {
    const won = turn.chance(percent);
    seen.lostDraw ||= !won;
    return won;
  };
  return new Proxy(turn, {
    get(_, key: keyof Turn) {
      seen.usualRule ||= key === 'crowding';
      return key === 'chance' ? chance : Reflect.get(turn, key);
    },
  });
}

/** What keeps the young from being born, whatever the method returns. */
function obstacle({ herds, traits, first, kin }: TurnState): Outcome | undefined {
  const isMate = (age: number, i: number): boolean =>
    age >= traits.adultAge && first + i !== herds.row;
  if (traits.needsMate && !herds.age.subarray(first, first + kin).some(isMate)) return 'noMate';
  return herds.size[herds.herd] >= traits.maxPerCell ? 'noRoom' : undefined;
}

function reasonForNone(turn: TurnState, { usualRule, lostDraw }: Seen): Outcome {
  const otherwise = lostDraw ? 'chance' : 'ownRule';
  if (!usualRule) return otherwise;
  if (!turn.adult) return 'tooYoung';
  if (turn.hungry) return 'hungry';
  const needsPlants = HERBIVORE_BRAND in turn.species.type;
  if (needsPlants && turn.plantCover * 100 < turn.traits.breedCoverPercent) return 'tooFewPlants';
  const blocked = obstacle(turn);
  return blocked !== 'noMate' && turn.crowding >= 1 ? 'crowded' : (blocked ?? otherwise);
}
