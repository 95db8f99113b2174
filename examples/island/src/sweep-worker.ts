import {
  IslandError,
  runSweepUnit,
  type ErrorData,
  type SweepRow,
  type SweepUnit,
} from '@kit/island-sim';
import { loadSpecies } from '@kit/island-sim/node';

/** What the pool sends. */
export interface SweepJob {
  readonly unit: SweepUnit;
  readonly modules: readonly string[];
}

/** An error's class and code would not survive the way back, so they travel as data. */
export type SweepAnswer = SweepRow | ErrorData;

/** Does one run in a worker of the pool. */
export default async function answer({ unit, modules }: SweepJob): Promise<SweepAnswer> {
  try {
    const species = (await Promise.all(modules.map(loadSpecies))).flat();
    return await runSweepUnit(unit, { species });
  } catch (error) {
    if (!(error instanceof IslandError)) throw error;
    return error.toJSON();
  }
}
