// Calls the methods of plants, and holds a user's subclass to the rules.
import { quote } from '../error.js';
import type { Plant, PlantTurn } from '../model/plant.js';
import { TERRAINS } from '../model/terrain.js';
import type { Dice } from '../model/turn.js';
import type { Random } from '../random.js';
import { checkDone, speciesFailed } from './failure.js';
import { copyState } from './state.js';
import type { PlantKind, World } from './world.js';

/** The part of a cell that its plants need. */
interface Plot {
  readonly index: number;
  readonly random: Random;
  readonly plants: readonly Plant[];
}

/** A cell's stream, as a user's class may use it. */
export function diceOf(random: Random): Dice {
  return { random: () => random.fraction(), chance: (percent) => random.chance(percent) };
}

/** Keeps what a subclass's method did within the cell's limits. */
function enforceRules(plant: Plant): void {
  if (typeof plant.kg !== 'number' || Number.isNaN(plant.kg)) {
    throw new TypeError(`kg must be a number, not ${quote(plant.kg)}`);
  }
  plant.kg = Math.max(0, Math.min(plant.maxKg, plant.kg));
  plant.state = copyState(plant.state);
}

/** The plants of one kind that a cell starts with. */
export function constructPlant(kind: PlantKind, world: World, cell: number): Plant {
  try {
    const plant = new kind.type(kind.traits, TERRAINS[world.terrain[cell]]);
    if (!kind.custom) return plant;
    enforceRules(plant);
    // A changed `maxKg` or a new field would be lost in a snapshot. Let either fail at once instead.
    return Object.preventExtensions(Object.defineProperty(plant, 'maxKg', { writable: false }));
  } catch (cause) {
    throw speciesFailed(cause, kind, world, cell);
  }
}

function callPlant(
  method: 'sprout' | 'grow',
  world: World,
  cell: Plot,
  kind: number,
  tick: number,
): void {
  const { index, random, plants } = cell;
  const { x, y } = world.grid.placeOf(index);
  const turn: PlantTurn = {
    tick,
    x,
    y,
    terrain: TERRAINS[world.terrain[index]],
    ...diceOf(random),
  };
  const plant: Partial<Record<typeof method, (turn: PlantTurn) => unknown>> = plants[kind];
  try {
    checkDone(method, plant[method]?.(turn));
    enforceRules(plants[kind]);
  } catch (cause) {
    throw speciesFailed(cause, world.plants[kind], world, index);
  }
}

/** Lets the plants of a new cell choose how they start. */
export function sproutPlants(world: World, cell: Plot): void {
  world.plants.forEach(({ custom }, kind) => {
    if (custom) callPlant('sprout', world, cell, kind, 0);
  });
}

/** One tick's growth in a cell. */
export function growPlants(world: World, cell: Plot, tick: number): void {
  for (let kind = 0; kind < world.plants.length; kind++) {
    if (world.plants[kind].custom) callPlant('grow', world, cell, kind, tick);
    else cell.plants[kind].grow();
  }
}

/** What a grazer gets of one kind: no more than it wants, nor than stood there. */
export function takePlant(world: World, cell: Plot, kind: number, wantedKg: number): number {
  const plant = cell.plants[kind];
  if (!world.plants[kind].custom) return plant.take(wantedKg);
  try {
    const standingKg = plant.kg;
    const takenKg: unknown = plant.take(wantedKg);
    checkDone('take', takenKg);
    if (typeof takenKg !== 'number' || !(takenKg >= 0)) {
      throw new TypeError(`take() must return 0 kg or more, not ${quote(takenKg)}`);
    }
    enforceRules(plant);
    return Math.min(takenKg, wantedKg, standingKg);
  } catch (cause) {
    throw speciesFailed(cause, world.plants[kind], world, cell.index);
  }
}
