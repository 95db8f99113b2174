// What the long tasks share: pauses, progress, and the results so far when something fails.
import { wrongType } from './checks.js';
import { invalid, quote } from './error.js';

const SLICE_MS = 25;
/** How long a finished task waits for calls of `onProgress` that are still running, in case they fail. */
const GRACE_MS = 1000;

interface TaskOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => unknown;
}

export class Task<Progress = never> {
  /** Settles when the caller's signal comes or something fails. */
  readonly stopping: Promise<void>;
  #stop = (): void => undefined;
  #failure?: { readonly error: unknown };
  #reports: Promise<unknown> = Promise.resolve();
  #pauseAt = Date.now() + SLICE_MS;

  constructor(private readonly options: TaskOptions<Progress>) {
    const { signal, onProgress } = options as Record<string, unknown>;
    if (signal !== undefined && typeof (Object(signal) as AbortSignal).aborted !== 'boolean') {
      throw wrongType('signal', 'an AbortSignal', signal);
    }
    if (onProgress !== undefined && typeof onProgress !== 'function') {
      throw wrongType('onProgress', 'a function', onProgress);
    }
    this.stopping = new Promise((resolve) => (this.#stop = resolve));
  }

  get mustStop(): boolean {
    return this.#failure !== undefined || this.options.signal?.aborted === true;
  }

  /** The clock decides when a task pauses, and never what it finds. */
  get mustPause(): boolean {
    return Date.now() >= this.#pauseAt;
  }

  async pause(): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    this.#pauseAt = Date.now() + SLICE_MS;
  }

  /** Calls `onProgress`, which may be async, without waiting for it. */
  report(progress: Progress): void {
    if (this.#failure) return;
    const call = new Promise((resolve) => {
      resolve(this.options.onProgress?.(progress));
    });
    this.#reports = Promise.all([this.#reports, call.catch(this.fail)]).then(() => undefined);
  }

  readonly fail = (error: unknown): void => {
    this.#failure ??= { error };
    this.#stop();
  };

  /** Gives what `conclude` makes of the work. If anything fails, that is the error's `partial`. */
  async run<Result>(work: () => Promise<void>, conclude: () => Result): Promise<Result> {
    const { signal } = this.options;
    signal?.addEventListener('abort', this.#stop);
    await work().catch(this.fail);
    const grace = setTimeout(this.#stop, GRACE_MS);
    await Promise.race([this.#reports, this.stopping]);
    clearTimeout(grace);
    signal?.removeEventListener('abort', this.#stop);
    if (!this.#failure) return conclude();
    const { error } = this.#failure;
    const thrown = Object.isExtensible(error)
      ? error
      : invalid(`The task failed with ${quote(error)}.`);
    // Not enumerable, or logging the error would print a whole plan.
    throw Object.defineProperty(thrown as Error, 'partial', {
      value: conclude(),
      configurable: true,
    });
  }
}
