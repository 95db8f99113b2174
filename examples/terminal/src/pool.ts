import type { Tinypool } from 'tinypool';
import { codeOf, RunFailure } from './errors.js';

/** Worker threads, in the form that the libraries take as their `pool` option. */
export interface Pool<Unit, Result> {
  readonly size: number;
  run(unit: Unit): Promise<Result>;
}

/**
 * Calls `use` with so many threads, or with no pool for 0, and ends them after. Each thread runs the
 * default export of the `worker` module. If a thread dies, its unit rejects and the others go on.
 */
export async function withPool<Unit, Result, T>(
  worker: URL,
  size: number,
  use: (pool?: Pool<Unit, Result>) => Promise<T>,
): Promise<T> {
  if (size === 0) return use();
  const { Tinypool } = await import('tinypool');
  const threads = new Tinypool({
    filename: worker.href,
    minThreads: size,
    maxThreads: size,
    execArgv: [],
    // Bun cannot end a thread that sleeps on Atomics.
    useAtomics: false,
  });
  const stopWatching = watchThreads(threads);
  try {
    return await use({
      size,
      run: (unit) => threads.run(unit).catch(rethrowAsFailure) as Promise<Result>,
    });
  } finally {
    stopWatching();
    await threads.destroy();
  }
}

function rethrowAsFailure(cause: unknown): never {
  const outOfMemory = codeOf(cause) === 'ERR_WORKER_OUT_OF_MEMORY';
  const message = cause instanceof Error ? cause.message : String(cause);
  throw new RunFailure(`A worker failed: ${outOfMemory ? 'it ran out of memory.' : message}`, {
    cause,
  });
}

/** Tinypool replaces a thread that throws, but waits for ever for one that calls `process.exit`. */
function watchThreads(pool: Tinypool): () => void {
  const watched = new WeakSet();
  let isWatching = true;

  function watchNewThreads(): void {
    for (const thread of pool.threads.filter((each) => !watched.has(each))) {
      watched.add(thread);
      thread.on('error', watchNewThreads);
      thread.on('exit', (code: number) => {
        if (!isWatching || !pool.threads.includes(thread)) return;
        thread.emit('error', new Error(`its thread called process.exit(${code}).`));
      });
    }
  }

  watchNewThreads();
  // A thread that dies between two units has lost no work.
  pool.on('error', () => undefined);
  return () => (isWatching = false);
}
