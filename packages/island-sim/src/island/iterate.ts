import { IslandError } from '../error.js';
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

/**
 * A run as an iterator. The island waits for the loop's body, and leaving the loop ends the run.
 * So does an abort, even if nobody asks for another tick; `onAbandoned` is then called at once.
 */
export async function* iterate(
  run: (options: RunOptions) => Promise<RunResult>,
  options: RunOptions,
  onAbandoned: () => void,
): AsyncGenerator<TickStats, RunResult, void> {
  const { signal } = options;
  // The run resolves `offered` with each tick, and then waits until the loop has `taken` it.
  let offered = deferred<TickStats | undefined>();
  let taken: Deferred<void> | undefined;
  const state = { loopLeft: false, runEnded: false };
  const letRunGoOn = (): void => {
    taken?.resolve();
    taken = undefined;
  };
  const onAbort = (): void => {
    if (taken && !state.runEnded) onAbandoned();
    letRunGoOn();
  };
  const onEnd = (): void => {
    state.runEnded = true;
    signal?.removeEventListener('abort', onAbort);
    offered.resolve(undefined);
  };

  signal?.addEventListener('abort', onAbort);
  const result = run({
    ...options,
    async onProgress(stats) {
      await options.onProgress?.(stats);
      taken = deferred();
      const { promise } = taken;
      offered.resolve(stats);
      if (signal?.aborted) onAbort();
      await promise;
    },
    until: (stats) => state.loopLeft || (options.until?.(stats) ?? false),
  });
  result.then(onEnd, onEnd);
  try {
    for (let stats = await offered.promise; stats; stats = await offered.promise) {
      offered = deferred();
      yield stats;
      letRunGoOn();
      if (state.runEnded) break;
    }
    return await result;
  } finally {
    state.loopLeft = true;
    letRunGoOn();
    // An island that was closed from the loop's body has no error to add.
    if (!state.runEnded) await result.catch(rethrowUnlessClosed);
  }
}

function rethrowUnlessClosed(error: unknown): void {
  if (!(error instanceof IslandError && error.code === 'closed')) throw error;
}
