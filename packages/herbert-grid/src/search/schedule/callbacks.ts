/** How long an ended search waits for async callbacks. One may itself be waiting for the search. */
const GRACE_MS = 1000;

/** Watches what a caller's callbacks return, so that an async one's rejection ends the search. */
export class CallbackWatcher {
  private readonly pending = new Set<Promise<void>>();
  private failure: { readonly error: unknown } | undefined;

  constructor(private readonly onFailure: (error: unknown) => void) {}

  /** The search does not wait for a callback, as a slow one would idle its threads. */
  call<T>(callback: ((argument: T) => unknown) | undefined, argument: T): void {
    if (this.failure) return;
    let result: unknown;
    try {
      result = callback?.(argument);
    } catch (error) {
      this.fail(error);
    }
    if (!('then' in Object(result))) return;
    const settled = Promise.resolve(result).then(
      () => undefined,
      (error: unknown) => {
        this.fail(error);
      },
    );
    this.pending.add(settled);
    void settled.then(() => this.pending.delete(settled));
  }

  /** Waits briefly for the callbacks that still run, and throws the first error of any. */
  async finish(): Promise<void> {
    if (!this.failure && this.pending.size > 0) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const grace = new Promise((resolve) => (timer = setTimeout(resolve, GRACE_MS)));
      await Promise.race([Promise.all(this.pending), grace]);
      clearTimeout(timer);
    }
    if (this.failure) throw this.failure.error;
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.onFailure(error);
  }
}
