// Brings islands to life on this browser's workers, within what a tab can carry.
import {
  createIsland,
  createWorkerExecutor,
  resolveConfig,
  restoreIsland,
  countStartingAnimals,
  type Island,
  type IslandConfig,
  type IslandSettings,
} from '@kit/island-sim';

/** Lower than the library's, because the page draws the island and keeps a copy as it runs. */
export const PAGE_LIMITS = { cells: 20_000, animals: 2_000_000, fileMegabytes: 40 } as const;

const ADVICE = 'The island command runs larger ones.';

const executor = createWorkerExecutor({
  // One core is left for the page, where there are cores to spare.
  size: Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1)),
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
});

export const WORKERS = executor.size;

function checkCells({ width, height }: IslandConfig): void {
  if (width * height <= PAGE_LIMITS.cells) return;
  throw new Error(
    `width x height is ${width}x${height}, ${width * height} cells; this page's limit is ${PAGE_LIMITS.cells}. ${ADVICE}`,
  );
}

/** The complete settings. Throws if they are wrong, or too large for the page. */
export function checkSettings(settings: IslandSettings): IslandConfig {
  const config = resolveConfig(settings);
  checkCells(config);
  const animals = countStartingAnimals(config);
  if (animals <= PAGE_LIMITS.animals) return config;
  throw new Error(
    `The island would start with ${animals} animals; this page's limit is ${PAGE_LIMITS.animals}. ${ADVICE}`,
  );
}

export function launchNew(settings: IslandSettings): Promise<Island> {
  return createIsland({ config: checkSettings(settings), executor });
}

/** With `endless`, the snapshot's stop rule is dropped: one that is met would never let it play. */
export async function launchSaved(snapshot: Uint8Array, endless = false): Promise<Island> {
  const config = endless ? { stop: { ticks: null, when: 'all-dead' } } : {};
  const island = await restoreIsland(snapshot, { executor, config });
  try {
    checkCells(island.config);
    return island;
  } catch (error) {
    await island.close();
    throw error;
  }
}
