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

/** One part of an intervention. Each array has an item for every cell of the island. */
export type Edit =
  | { readonly remove: SpeciesLayer; readonly tick: number }
  | { readonly add: SpeciesLayer }
  | { readonly plantsLeft: Float64Array };

/** Carries out an edit on a partition whose moves are settled. */
export function applyEdit(cells: readonly Cell[], herds: Herds, edit: Edit): void {
  if ('plantsLeft' in edit) {
    for (const { plants, index } of cells) {
      for (const plant of plants) plant.kg *= edit.plantsLeft[index];
    }
    return;
  }
  herds.stayPut();
  const { species, counts } = 'add' in edit ? edit.add : edit.remove;
  for (const cell of cells) {
    if ('add' in edit) cell.addFounders(herds, cell.world.species[species], counts[cell.index]);
    else cell.removeAnimals(herds, species, counts[cell.index]);
  }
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
