import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { badArgument, checkOptions, checkWhole } from '../arguments.js';
import type { Executor, Channel } from '../execution/executor.js';
import type { JobResult } from '../execution/jobs.js';
import { DEFAULT_TIMEOUT_MS, RemoteChannel } from '../execution/remote-channel.js';
import { LIMITS } from '../limits.js';
import { moduleUrl } from './load-species.js';

/** Options of `createThreadExecutor`. */
export interface ThreadExecutorOptions {
  /** Threads for each island. By default one for each core, up to 8. */
  readonly size?: number;
  /** The modules that export the island's custom species, as URLs or paths. */
  readonly modules?: readonly (string | URL)[];
  /** How long a thread may take over one job before the run fails. 120,000 by default. */
  readonly timeoutMs?: number;
}

function openThread(modules: readonly string[], timeoutMs: number): Channel {
  const worker = new Worker(new URL('./island-worker.js', import.meta.url), {
    workerData: modules,
    execArgv: [],
  });
  const channel = new RemoteChannel(worker, timeoutMs);
  worker.on('message', (result: JobResult) => {
    channel.answer(result);
  });
  worker.on('error', (error) => {
    channel.fail(error);
  });
  worker.on('exit', (code) => {
    channel.fail(new Error(`it exited with code ${code}`));
  });
  // An idle island must not keep the process alive. During a job, the channel's watchdog does.
  worker.unref();
  return channel;
}

/** An executor that gives each partition of the island a worker thread of its own. */
export function createThreadExecutor(options: ThreadExecutorOptions = {}): Executor {
  checkOptions(options, ['size', 'modules', 'timeoutMs']);
  const { size = Math.min(8, availableParallelism()), timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const modules: unknown = options.modules ?? [];
  if (!Array.isArray(modules)) throw badArgument('modules', 'a list', modules);
  const urls = modules.map(moduleUrl);
  checkWhole('timeoutMs', timeoutMs, 1, Infinity);
  return {
    size: checkWhole('size', size, 1, LIMITS.workers),
    open: () => openThread(urls, timeoutMs),
  };
}
