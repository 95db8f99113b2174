import type { Terrain } from './terrain.js';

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
}

/** The plants of one kind in one cell. They are biomass: a mouse does not use up a kilogram. */
export class Plant {
  /** The most that this cell holds. */
  readonly maxKg: number;
  /** What stands now. */
  kg: number;

  /** The plants that a cell of this terrain starts with. */
  constructor(
    /** The settings of its kind. */
    readonly traits: PlantConfig,
    terrain: Terrain,
  ) {
    this.maxKg = (traits.weightKg * traits.maxPerCell * traits.habitatPercent[terrain]) / 100;
    this.kg = this.maxKg * (traits.startPercent / 100);
  }

  /** One tick of logistic growth. */
  grow(): void {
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
