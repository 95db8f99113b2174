// Brings islands to life on this browser's workers.
import { createIsland, createWorkerExecutor, restoreIsland, RunHistory } from '@kit/island-sim';
import type { Island, IslandOptions } from '@kit/island-sim';
import { lessonIn, type Lesson } from '../lessons.js';
import { standInsFor, type Code } from '../species/code.js';
import { loadCode, startWorker } from '../species/runner.js';
import type { Checkpoint } from './checkpoint.js';
import { checkCells } from './limits.js';
import type { Plan } from './plan.js';

/** One core is left for the page, where there are cores to spare. */
export const WORKERS = Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1));

/** An island with its past. */
export interface Launched {
  readonly island: Island;
  readonly history: RunHistory;
  readonly lesson?: Lesson;
  readonly code?: Code;
}

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

function optionsFor(code?: Code): Pick<IslandOptions, 'species' | 'executor'> {
  const executor = code
    ? { size: WORKERS, open: () => startWorker(code.source) }
    : createWorkerExecutor({ size: WORKERS, createWorker });
  return { ...standInsFor(code), executor };
}

export async function launchNew({ config, scenario, lesson, code }: Plan): Promise<Launched> {
  const island = await createIsland({ config, scenario, ...optionsFor(code) });
  return { island, history: new RunHistory(island.stats), lesson, code };
}

export async function launchSaved(saved: Checkpoint): Promise<Launched> {
  const lesson = lessonIn(saved.lesson);
  const code = saved.source === undefined ? undefined : await loadCode(saved.source);
  const island = await restoreIsland(saved.snapshot, optionsFor(code));
  try {
    checkCells(island.config);
    return { island, history: new RunHistory(island.stats, saved.history), lesson, code };
  } catch (error) {
    await island.close();
    throw error;
  }
}
