import { FULL } from '../model/internal.js';
import type { Cell } from './cell.js';
import type { Herds } from './herds.js';
import type { Ledger } from './ledger.js';
import type { Tally } from './tally.js';
import type { Species, World } from './world.js';

/** The animal that is eating, which is at `herds.row`, and where it is. */
export interface Feeder {
  readonly world: World;
  readonly herds: Herds;
  readonly tally: Tally;
  readonly ledger?: Ledger;
  readonly cell: Cell;
  readonly species: Species;
  /** The first row of its herd, and the number of rows. */
  readonly first: number;
  readonly kin: number;
}

/** Millionths of a stomach that some food fills. Any food fills a stomach of 0 kg. */
export function portion(kg: number, fullMealKg: number): number {
  if (kg === 0) return 0;
  return Math.round(Math.min(kg / fullMealKg, 1000) * FULL) | 0;
}
