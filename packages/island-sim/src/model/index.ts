// All that a species or a plant needs. The package's main entry has the same names, so a file that
// imports from here works in any project once it imports from '@kit/island-sim' instead.
export { Animal, type CauseOfDeath, type SpeciesClass } from './animal.js';
export type { AnimalBase } from './animal-base.js';
export { Carnivore } from './carnivore.js';
export { Herbivore } from './herbivore.js';
export type { PlainData } from './plain-data.js';
export {
  Plant,
  type PlantClass,
  type PlantConfig,
  type PlantTraits,
  type PlantTurn,
} from './plant.js';
export { TERRAINS, type Terrain } from './terrain.js';
export type { RequiredTrait, SpeciesConfig, Traits } from './traits.js';
export {
  DIRECTIONS,
  type Dice,
  type Direction,
  type HuntOutcome,
  type Neighbour,
  type Turn,
} from './turn.js';
