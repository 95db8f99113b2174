import type { ProofPool, ProofUnitResult } from '@kit/bulls-solver/exact';
import { Tinypool } from 'tinypool';

/** Calls `use` with that many worker threads, or with no pool for 0, and ends them after. */
export async function withPool<T>(size: number, use: (pool?: ProofPool) => Promise<T>): Promise<T> {
  if (size === 0) return use();
  const threads = new Tinypool({
    filename: new URL('./prove-worker.js', import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    execArgv: [],
  });
  try {
    return await use({ size, run: (unit) => threads.run(unit) as Promise<ProofUnitResult> });
  } finally {
    await threads.destroy();
  }
}
