import type { RunOptions, RunResult } from './run.js';
import type { TickStats } from './stats.js';

interface Handoff<T> {
  readonly promise: Promise<T>;
  readonly resolve: (value: T) => void;
}

function handoff<T>(): Handoff<T> {
  let resolve: (value: T) => void = () => undefined;
  const promise = new Promise<T>((settle) => (resolve = settle));
  return { promise, resolve };
}

/** A run as an iterator. The island waits for the loop's body, and leaving the loop ends the run. */
export async function* iterate(
  run: (options: RunOptions) => Promise<RunResult>,
  options: RunOptions,
): AsyncGenerator<TickStats, RunResult, void> {
  let offered = handoff<TickStats | undefined>();
  let taken = handoff<boolean>();
  let left = false;
  const result = run({
    ...options,
    async onProgress(stats) {
      await options.onProgress?.(stats);
      taken = handoff();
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
      offered = handoff();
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
