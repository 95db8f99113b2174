/** Everything that the rules know about a species. Times are in ticks. */
export interface SpeciesConfig {
  /** Its picture in tables and maps. */
  readonly emoji: string;
  /** The food that one animal gives its hunter. */
  readonly weightKg: number;
  /** The most that one cell holds. */
  readonly maxPerCell: number;
  /** The most cells moved in a tick. */
  readonly speed: number;
  /** The food that fills an empty stomach. */
  readonly fullMealKg: number;
  /** The chance that an attempt succeeds, by prey, kind of plant, or `plant` for every kind. */
  readonly eatsPercent: Readonly<Record<string, number>>;
  /** Animals at the start, for each cell that the species can enter. */
  readonly startPerCell: number;
  /** Animals at the start on the whole island. Overrides `startPerCell` unless null. */
  readonly startTotal: number | null;
  /** The share of a full stomach that a tick burns. */
  readonly burnPercent: number;
  /** It eats when its stomach is below this share, and breeds only when it is not. */
  readonly hungryPercent: number;
  /** The most attempts on prey in a tick. */
  readonly attempts: number;
  /** This many in each cell are never found by hunters. */
  readonly hiddenPerCell: number;
  /** The age from which it breeds. */
  readonly adultAge: number;
  /** The age at which it dies. */
  readonly lifespan: number;
  /** The chance to breed in a tick, before crowding. */
  readonly breedPercent: number;
  /** The chance to breed falls in a straight line, to none with this many in the cell. */
  readonly crowdPerCell: number;
  /** A herbivore breeds only where its plants stand at this share of their most. */
  readonly breedCoverPercent: number;
  /** The young born at once. */
  readonly litterSize: number;
  /** The chance to set out in a tick. */
  readonly movePercent: number;
  /** Whether it swims or flies. */
  readonly crossesRivers: boolean;
  /** The most that hunt and move together when `packs` is on. */
  readonly packSize: number;
  /** Whether a fed adult that is alone looks for its kin, and one of a pair stays. */
  readonly seeksMates: boolean;
  /** Whether it breeds only with another adult in the cell. */
  readonly needsMate: boolean;
  /** Founders that are fewer than the cells start in groups of this size. */
  readonly startGroup: number;
}

/** The traits that every species must state: the columns of the classic tables. */
export type RequiredTrait =
  'emoji' | 'weightKg' | 'maxPerCell' | 'speed' | 'fullMealKg' | 'eatsPercent';

/** A species' name and default settings. A config can change any of them but the name. */
export interface Traits
  extends Pick<SpeciesConfig, RequiredTrait>, Partial<Omit<SpeciesConfig, RequiredTrait>> {
  /** Lower-case letters, digits and hyphens. A built-in name replaces that species. */
  readonly name: string;
  /** Adds this species to the diets of others: the chance of success, by hunter. */
  readonly eatenByPercent?: Readonly<Record<string, number>>;
}
