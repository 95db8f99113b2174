// What an intervention does to one partition, between two ticks. How many animals each cell gains
// or loses was decided for the whole island; which ones is drawn from the cell's own stream.
import type { Cell } from './cell.js';
import type { Herds } from './herds.js';
import { constructPlant } from './plants.js';
import type { World } from './world.js';

/** A number of animals of one species for each cell. */
export interface SpeciesLayer {
  readonly species: number;
  readonly counts: Uint16Array;
}

/** One part of an intervention. Each array has an item for every cell that it is sent to. */
export type Edit =
  | { readonly remove: SpeciesLayer; readonly tick: number }
  | { readonly add: SpeciesLayer }
  | { readonly plantsLeft: Float64Array };

/** The part of an edit for the cells from `first` up to `end`. */
export function sliceEdit(edit: Edit, first: number, end: number): Edit {
  const slice = ({ species, counts }: SpeciesLayer): SpeciesLayer => ({
    species,
    counts: counts.slice(first, end),
  });
  if ('plantsLeft' in edit) return { plantsLeft: edit.plantsLeft.slice(first, end) };
  return 'add' in edit ? { add: slice(edit.add) } : { ...edit, remove: slice(edit.remove) };
}

function removeAnimals(
  cells: readonly Cell[],
  herds: Herds,
  { species, counts }: SpeciesLayer,
): void {
  for (const [i, { firstHerd, random }] of cells.entries()) {
    const herd = firstHerd + species;
    for (let left = counts[i]; left > 0; left--) {
      herds.remove(herd, herds.start[herd] + random.below(herds.size[herd]), 'removed');
    }
  }
}

function addAnimals(cells: readonly Cell[], herds: Herds, { species, counts }: SpeciesLayer): void {
  for (const [i, cell] of cells.entries()) {
    cell.addFounders(herds, cell.world.species[species], counts[i]);
  }
}

/** Carries out an edit on a partition whose moves are settled. */
export function applyEdit(cells: readonly Cell[], herds: Herds, edit: Edit): void {
  if ('plantsLeft' in edit) {
    for (const [i, { plants }] of cells.entries()) {
      for (const plant of plants) plant.kg *= edit.plantsLeft[i];
    }
    return;
  }
  herds.stayPut();
  if ('add' in edit) addAnimals(cells, herds, edit.add);
  else removeAnimals(cells, herds, edit.remove);
  herds.regroup();
}

/** Puts a cell under other settings. Its plants keep their state, and as much weight as still fits. */
export function changeWorld(cell: Cell, world: World): void {
  cell.world = world;
  for (const [i, { kg, state }] of cell.plants.entries()) {
    const plant = constructPlant(world.plants[i], world, cell.index);
    plant.kg = Math.min(kg, plant.maxKg);
    plant.state = state;
    cell.plants[i] = plant;
  }
}
