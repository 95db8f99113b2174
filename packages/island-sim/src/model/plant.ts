import { freeze } from '../records.js';
import { PLANT_BRAND, PROTOCOL } from './internal.js';
import type { PlainData } from './plain-data.js';
import type { Terrain } from './terrain.js';
import type { Dice, Turn } from './turn.js';

/** Everything that the rules know about a kind of plant. */
export interface PlantConfig {
  /** Whether it grows on this island. */
  readonly enabled: boolean;
  /** Its picture in tables and maps. */
  readonly emoji: string;
  /** The weight of one plant. */
  readonly weightKg: number;
  /** The most plants in one cell of ideal ground. */
  readonly maxPerCell: number;
  /** The share of the most that stands at the start. */
  readonly startPercent: number;
  /** The growth in a tick while there is ample room. */
  readonly growthPercent: number;
  /** The root stock that no animal reaches, as a share of the most. Bare ground regrows from it. */
  readonly rootsPercent: number;
  /** The share of `maxPerCell` that each terrain holds. */
  readonly habitatPercent: Readonly<Record<Terrain, number>>;
  /** Who eats it, with what chance. If it names anyone, `plant` in a diet does not cover it. */
  readonly eatenByPercent: Readonly<Record<string, number>>;
}

/** The pattern for kinds that a config or a class adds. Its weight and cap are the assignment's. */
export const DEFAULT_PLANT: PlantConfig = freeze({
  enabled: true,
  emoji: '🌿',
  weightKg: 1,
  maxPerCell: 200,
  startPercent: 75,
  growthPercent: 40,
  // With less, a bare cell regrows slower than its grazers eat, and loses its caterpillars for good.
  rootsPercent: 20,
  habitatPercent: { grass: 100, forest: 50, rock: 10, river: 0 },
  eatenByPercent: {},
});

/** A kind of plant's name and default settings. What it leaves out is as for any added kind. */
export interface PlantTraits extends Partial<Omit<PlantConfig, 'habitatPercent'>> {
  /** Lower-case letters, digits and hyphens. A built-in name replaces that kind. */
  readonly name: string;
  /** The share of `maxPerCell` that each terrain holds. */
  readonly habitatPercent?: Partial<PlantConfig['habitatPercent']>;
}

/** A subclass of `Plant` with its traits. */
export interface PlantClass {
  /** The island makes one for each cell. */
  new (traits: PlantConfig, terrain: Terrain): Plant;
  /** The kind's name and default settings. */
  readonly traits: PlantTraits;
}

/** What a plant can see of its cell. It is reused: do not keep it past the call. */
export interface PlantTurn extends Dice, Pick<Turn, 'x' | 'y' | 'terrain'> {
  /** The tick under way, or 0 at the start. */
  readonly tick: number;
}

/** The plants of one kind in one cell. They are biomass: a mouse does not use up a kilogram. */
export class Plant {
  /** The kind's name and default settings. A subclass that an island is given has them. */
  declare static readonly traits: PlantTraits;
  /** @internal */
  static readonly [PLANT_BRAND] = PROTOCOL;

  /** A subclass's own data. It and `kg` are all that a snapshot keeps. */
  state: PlainData | undefined;
  // Only declared: a field that starts as undefined makes V8 allocate for every new weight.
  /** The most that this cell holds. */
  declare readonly maxKg: number;
  /** What stands now. */
  declare kg: number;

  /** The plants that a cell of this terrain starts with. */
  constructor(
    /** The settings of its kind. */
    readonly traits: PlantConfig,
    terrain: Terrain,
  ) {
    this.maxKg = (traits.weightKg * traits.maxPerCell * traits.habitatPercent[terrain]) / 100;
    this.kg = this.maxKg * (traits.startPercent / 100);
  }

  /** Called once at the start of a new island, on a kind that has it, to set `kg` or `state`. */
  sprout?(turn: PlantTurn): void;

  /** One tick of logistic growth. */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the turn is for subclasses
  grow(turn?: PlantTurn): void {
    const { kg, maxKg, traits } = this;
    if (kg >= maxKg) return;
    const stock = kg + (maxKg * traits.rootsPercent) / 100;
    this.kg = Math.min(maxKg, kg + (traits.growthPercent / 100) * stock * (1 - kg / maxKg));
  }

  /** Removes up to `wantedKg`, and returns what there was to take. */
  take(wantedKg: number): number {
    const taken = Math.min(wantedKg, this.kg);
    this.kg -= taken;
    return taken;
  }
}
