import type { RunOptions, RunResult } from './run.js';
import type { TickStats } from './stats.js';

interface Deferred<T> {
  readonly promise: Promise<T>;
  readonly resolve: (value: T) => void;
}

function deferred<T>(): Deferred<T> {
  let resolve: (value: T) => void = () => undefined;
  const promise = new Promise<T>((settle) => (resolve = settle));
  return { promise, resolve };
}

/** A run as an iterator. The island waits for the loop's body, and leaving the loop ends the run. */
export async function* iterate(
  run: (options: RunOptions) => Promise<RunResult>,
  options: RunOptions,
): AsyncGenerator<TickStats, RunResult, void> {
  // The run resolves `offered` with each tick, then waits on `taken`: true if the loop was left.
  let offered = deferred<TickStats | undefined>();
  let taken = deferred<boolean>();
  let left = false;
  const result = run({
    ...options,
    async onProgress(stats) {
      await options.onProgress?.(stats);
      taken = deferred();
      offered.resolve(stats);
      left = await taken.promise;
    },
    until: (stats) => left || (options.until?.(stats) ?? false),
  });
  let over = false;
  const finish = (): void => {
    over = true;
    offered.resolve(undefined);
  };
  const finished = result.then(finish, finish);
  try {
    for (let stats = await offered.promise; stats; stats = await offered.promise) {
      offered = deferred();
      yield stats;
      taken.resolve(false);
      if (over as boolean) break;
    }
    return await result;
  } finally {
    taken.resolve(true);
    await finished;
  }
}
