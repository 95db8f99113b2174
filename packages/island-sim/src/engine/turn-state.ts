import type { Turn } from '../model/turn.js';
import type { Cell } from './cell.js';
import type { Herds } from './herds.js';
import type { Tally } from './tally.js';
import type { Species, World } from './world.js';

/** A turn as the engine sees it: what a species' methods get, and the data behind that. */
export interface TurnState extends Turn {
  readonly world: World;
  readonly herds: Herds;
  readonly tally: Tally;
  readonly cell: Cell;
  readonly species: Species;
  /** The first row of the herd. */
  readonly first: number;
}
