// The lesson is plain JavaScript, so that the island command can load it as it is.
declare module '@kit/example-island/lessons/wolf-sheep/species.js' {
  import type { PlantClass, SpeciesClass } from '@kit/island-sim';

  export const Grass: PlantClass;
  export const Sheep: SpeciesClass;
  export const Wolf: SpeciesClass;
}
