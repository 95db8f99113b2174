import { checkFunction, checkMethod, checkOptions, checkWhole } from '../arguments.js';
import type { SpeciesOptions } from '../config/resolve.js';
import { LIMITS } from '../limits.js';
import type { Executor, Channel } from './executor.js';
import { createJobRunner, type Job, type JobResult } from './jobs.js';
import { DEFAULT_TIMEOUT_MS, RemoteChannel, reply } from './remote-channel.js';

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

function openWorker({ createWorker }: WorkerExecutorOptions, timeoutMs: number): Channel {
  const worker = createWorker();
  const channel = new RemoteChannel(worker, timeoutMs);
  worker.addEventListener('message', (event) => {
    channel.answer((event as { data: JobResult }).data);
  });
  worker.addEventListener('messageerror', () => {
    channel.fail(new Error('its answer could not be read'));
  });
  worker.addEventListener('error', (event) => {
    channel.fail(
      new Error((event as { message?: string }).message ?? 'its file could not be loaded'),
    );
  });
  return channel;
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
    reply(scope, runJob((event as { data: Job }).data));
  });
}
