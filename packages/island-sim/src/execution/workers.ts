import { checkFunction, checkMethod, checkOptions, checkWhole } from '../arguments.js';
import type { SpeciesOptions } from '../config/resolve.js';
import { LIMITS } from '../limits.js';
import type { Executor, Channel } from './executor.js';
import { createJobRunner, type Job, type JobResult } from './jobs.js';

const DEFAULT_TIMEOUT_MS = 120_000;
const WATCHDOG_MS = 250;

/** One end of a message channel: a browser's `Worker`, or `self` inside one. */
export interface MessageEndpoint {
  /** Sends to the other end. */
  postMessage(message: unknown): void;
  /** Listens for `message`, `messageerror` and `error`. */
  addEventListener(type: string, listener: (event: object) => void): void;
}

/** Options of `createWorkerExecutor`. */
export interface WorkerExecutorOptions {
  /** Workers for each island. */
  readonly size: number;
  /** Starts a worker whose file calls `serveIsland`. */
  readonly createWorker: () => MessageEndpoint & { terminate(): unknown };
  /** How long a worker may take over one job before the run fails. 120,000 by default. */
  readonly timeoutMs?: number;
}

/** A channel to a worker. Whatever happens to the worker, the job under way is answered. */
function openWorker({ createWorker }: WorkerExecutorOptions, timeoutMs: number): Channel {
  const worker = createWorker();
  let pending: { resolve(result: JobResult): void; reject(error: Error): void } | undefined;
  let failure: Error | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  const fail = (reason: string, cause?: object): void => {
    clearInterval(watchdog);
    failure ??= new Error(reason, { cause });
    pending?.reject(failure);
  };
  worker.addEventListener('message', (event) => {
    clearInterval(watchdog);
    pending?.resolve((event as { data: JobResult }).data);
  });
  worker.addEventListener('messageerror', () => {
    fail('its answer could not be read');
  });
  worker.addEventListener('error', (event) => {
    fail((event as { message?: string }).message ?? 'its file could not be loaded', event);
  });
  return {
    run(job) {
      if (failure) return Promise.reject(failure);
      return new Promise((resolve, reject) => {
        pending = { resolve, reject };
        worker.postMessage(job);
        // Count the timer's calls, not the clock's time, so that a laptop's sleep is no timeout.
        let waited = 0;
        watchdog = setInterval(() => {
          waited += WATCHDOG_MS;
          if (waited >= timeoutMs) fail(`it gave no answer in ${timeoutMs} ms`);
        }, WATCHDOG_MS);
      });
    },
    async close() {
      fail('it was closed');
      await worker.terminate();
    },
  };
}

/** An executor on browser workers. They share no memory, so the page needs no special headers. */
export function createWorkerExecutor(options: WorkerExecutorOptions): Executor {
  checkOptions(options, ['size', 'createWorker', 'timeoutMs']);
  checkFunction('createWorker', options.createWorker);
  const timeoutMs = checkWhole('timeoutMs', options.timeoutMs ?? DEFAULT_TIMEOUT_MS, 1, Infinity);
  return {
    size: checkWhole('size', options.size, 1, LIMITS.workers),
    open: () => openWorker(options, timeoutMs),
  };
}

/** Makes a browser worker serve an island. Call `serveIsland(self)` before any `await` in its file. */
export function serveIsland(scope: MessageEndpoint, options: SpeciesOptions = {}): void {
  checkMethod('scope', scope, 'postMessage');
  const runJob = createJobRunner(options);
  scope.addEventListener('message', (event) => {
    const result = runJob((event as { data: Job }).data);
    try {
      scope.postMessage(result);
    } catch {
      // What a species threw may be impossible to copy.
      scope.postMessage({ ...result, cause: undefined });
    }
  });
}
