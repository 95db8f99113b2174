// Brings islands to life on this browser's workers.
import { createIsland, createWorkerExecutor, restoreIsland, RunHistory } from '@kit/island-sim';
import type { Island, IslandOptions, IslandSettings, Scenario } from '@kit/island-sim';
import { kindsInRun } from '../kinds.js';
import { lessonIn, type Lesson } from '../lessons.js';
import type { Checkpoint } from './checkpoint.js';
import { checkCells } from './limits.js';
import type { World } from './state.js';

/** One core is left for the page, where there are cores to spare. */
export const WORKERS = Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1));

/** An island with its past. */
export interface Launched {
  readonly island: Island;
  readonly history: RunHistory;
  readonly lesson?: Lesson;
}

export interface Plan {
  readonly config: IslandSettings;
  readonly scenario?: Scenario;
  readonly lesson?: Lesson;
}

/** Classes cannot be sent to a worker, so the lesson that has its own has its own worker too. */
function optionsFor(lesson?: Lesson): Pick<IslandOptions, 'species' | 'executor'> {
  const species = lesson?.species;
  const createWorker = (): Worker =>
    species
      ? new Worker(new URL('./wolf-sheep-worker.ts', import.meta.url), { type: 'module' })
      : new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { species, executor: createWorkerExecutor({ size: WORKERS, createWorker }) };
}

export async function launchNew({ config, scenario, lesson }: Plan): Promise<Launched> {
  const island = await createIsland({ config, scenario, ...optionsFor(lesson) });
  return { island, history: new RunHistory(island.stats), lesson };
}

export async function launchSaved(saved: Checkpoint): Promise<Launched> {
  const lesson = lessonIn(saved.lesson);
  const island = await restoreIsland(saved.snapshot, optionsFor(lesson));
  try {
    checkCells(island.config);
    return { island, history: new RunHistory(island.stats, saved.history), lesson };
  } catch (error) {
    await island.close();
    throw error;
  }
}

export function worldOf({ island, history, lesson }: Launched, run: string, name: string): World {
  const { config, seed, scenario } = island;
  const kinds = kindsInRun(config, scenario);
  return { run, name, lesson, config, seed, scenario, kinds, history };
}
