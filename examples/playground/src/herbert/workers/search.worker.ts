// Leads a search over a pool of workers of its own. Ending this worker ends them too.
import type { Level } from '@kit/herbert-grid';
import {
  search,
  type runSearchUnit,
  type SearchOptions,
  type SearchPool,
  type SearchProgress,
  type SearchResult,
} from '@kit/herbert-grid/search';
import { expose } from 'comlink';
import { connect } from '../../shell/worker.js';

function createPool(size: number): SearchPool {
  const idle = Array.from({ length: size }, () =>
    connect<typeof runSearchUnit>(
      new Worker(new URL('./unit.worker.ts', import.meta.url), { type: 'module' }),
    ),
  );
  return {
    size,
    async run(unit) {
      // The search never has more than `size` units out.
      const [ask] = idle.splice(0, 1);
      const result = await ask((run) => run(unit));
      idle.push(ask);
      return result;
    },
  };
}

function lead(
  level: Level,
  options: SearchOptions,
  workers: number,
  onProgress: (progress: SearchProgress) => void,
): Promise<SearchResult> {
  return search(level, { ...options, pool: createPool(workers), onProgress });
}

export type Lead = typeof lead;

expose(lead);
