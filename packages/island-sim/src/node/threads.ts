import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { checkList, checkOptions } from '../arguments.js';
import type { Executor } from '../execution/executor.js';
import { createWorkerExecutor, type WorkerExecutorOptions } from '../execution/workers.js';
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

/** A thread that behaves like a browser's worker. */
function startThread(modules: string[]): ReturnType<WorkerExecutorOptions['createWorker']> {
  const worker = new Worker(new URL('./island-worker.js', import.meta.url), {
    workerData: modules,
    execArgv: [],
  });
  return {
    postMessage: worker.postMessage.bind(worker),
    terminate: () => worker.terminate(),
    addEventListener(type, listener) {
      worker.on(type, (data: object) => {
        listener(type === 'message' ? { data } : (Object(data) as object));
      });
      if (type === 'error') {
        worker.on('exit', (code) => {
          listener({ message: `it exited with code ${code}` });
        });
      }
      // An idle island must not keep the process alive. During a job, the channel's watchdog does.
      worker.unref();
    },
  };
}

/** An executor that gives each partition of the island a worker thread of its own. */
export function createThreadExecutor(options: ThreadExecutorOptions = {}): Executor {
  checkOptions(options, ['size', 'modules', 'timeoutMs']);
  const { size = Math.min(8, availableParallelism()), modules = [], timeoutMs } = options;
  checkList('modules', modules, 'paths or URLs');
  const urls = modules.map(moduleUrl);
  return createWorkerExecutor({ size, timeoutMs, createWorker: () => startThread(urls) });
}
