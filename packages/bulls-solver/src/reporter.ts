import { invalid, quote } from './error.js';

/** How long a finished task waits for callbacks that are still running, in case they fail. */
const GRACE_MS = 1000;

/** Calls a caller's `onProgress`, which may be async, without waiting for it. */
export class Reporter<Progress> {
  #failure?: { readonly error: unknown };
  readonly #pending = new Set<Promise<unknown>>();

  constructor(
    private readonly onProgress: ((progress: Progress) => unknown) | undefined,
    /** Told of the first failure, so that the task can stop. */
    private readonly onFailure?: () => void,
  ) {}

  get hasFailed(): boolean {
    return this.#failure !== undefined;
  }

  report(progress: Progress): void {
    if (!this.onProgress || this.#failure) return;
    try {
      const result = this.onProgress(progress);
      if (result === undefined) return;
      const call = Promise.resolve(result)
        .catch(this.#fail)
        .finally(() => this.#pending.delete(call));
      this.#pending.add(call);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Waits for the calls that are still running, and throws what the first to fail threw. */
  async finish(): Promise<void> {
    if (this.#pending.size > 0 && !this.#failure) {
      await new Promise<void>((resume) => {
        const timer = setTimeout(resume, GRACE_MS);
        void Promise.all(this.#pending).then(() => {
          clearTimeout(timer);
          resume();
        });
      });
    }
    if (this.#failure) throw this.#failure.error;
  }

  readonly #fail = (error: unknown): void => {
    this.#failure ??= { error };
    this.onFailure?.();
  };
}

/** What a task rejects with: the error that stopped it, with its results so far as `partial`. */
export function withPartial(thrown: unknown, partial: unknown): Error {
  const canHoldIt = typeof thrown === 'object' && Object.isExtensible(thrown);
  const cause = thrown instanceof Error ? thrown.message : thrown;
  const error = canHoldIt
    ? (thrown as Error)
    : invalid(`A callback or a pool failed with ${quote(cause)}.`);
  // Not enumerable, or logging the error would print a whole plan.
  return Object.defineProperty(error, 'partial', { value: partial, configurable: true });
}
