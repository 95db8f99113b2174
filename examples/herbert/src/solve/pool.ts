import type { SearchPool, SearchUnitResult } from '@kit/herbert-grid/search';
import { Tinypool } from 'tinypool';

/** Calls `use` with that many worker threads, or with no pool for 0, and ends them after. */
export async function withPool<T>(
  size: number,
  use: (pool?: SearchPool) => Promise<T>,
): Promise<T> {
  if (size === 0) return use();
  const threads = new Tinypool({
    filename: new URL('./solve-worker.js', import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    execArgv: [],
  });
  try {
    return await use({ size, run: (unit) => threads.run(unit) as Promise<SearchUnitResult> });
  } finally {
    await threads.destroy();
  }
}
