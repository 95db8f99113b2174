import type { Channel } from './executor.js';
import type { Job, JobResult } from './jobs.js';

/** How long a worker may take over one job, unless an option says otherwise. */
export const DEFAULT_TIMEOUT_MS = 120_000;
const WATCHDOG_MS = 250;

/** A thread or a browser worker, as far as a channel needs it. */
export interface Remote {
  postMessage(job: Job): void;
  terminate(): unknown;
}

/** A channel to a worker. Whatever happens to the worker, the job under way is answered. */
export class RemoteChannel implements Channel {
  private pending?: { resolve(result: JobResult): void; reject(error: Error): void };
  private failure?: Error;
  private watchdog?: ReturnType<typeof setInterval>;

  constructor(
    private readonly remote: Remote,
    private readonly timeoutMs: number,
  ) {}

  run(job: Job): Promise<JobResult> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      this.remote.postMessage(job);
      // Count the timer's calls, not the clock's time, so that a laptop's sleep is no timeout.
      let waited = 0;
      this.watchdog = setInterval(() => {
        waited += WATCHDOG_MS;
        if (waited < this.timeoutMs) return;
        this.fail(new Error(`it gave no answer in ${this.timeoutMs} ms`));
      }, WATCHDOG_MS);
    });
  }

  /** To be called with each of the worker's messages. */
  answer(result: JobResult): void {
    clearInterval(this.watchdog);
    this.pending?.resolve(result);
    this.pending = undefined;
  }

  /** To be called when the worker fails or ends. */
  fail(error: Error): void {
    clearInterval(this.watchdog);
    this.failure ??= error;
    this.pending?.reject(this.failure);
    this.pending = undefined;
  }

  async close(): Promise<void> {
    this.fail(new Error('it was closed'));
    await this.remote.terminate();
  }
}

/** Sends a result from a worker. What a species threw may be impossible to copy. */
export function reply(port: { postMessage(message: unknown): void }, result: JobResult): void {
  try {
    port.postMessage(result);
  } catch {
    port.postMessage({ ...result, cause: undefined });
  }
}
