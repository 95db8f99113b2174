/** How long an ended search waits for async callbacks. One may itself be waiting for the search. */
const GRACE_MS = 1000;

/** Watches what a caller's callbacks return, so that an async one's rejection ends the search. */
export class CallbackWatcher {
  private pending: Promise<unknown> = Promise.resolve();
  private failure: { readonly error: unknown } | undefined;

  constructor(private readonly onFailure: (error: unknown) => void) {}

  /** The search does not wait for a callback, as a slow one would idle its threads. */
  call<T>(callback: ((argument: T) => unknown) | undefined, argument: T): void {
    if (this.failure) return;
    const settled = new Promise((resolve) => {
      resolve(callback?.(argument));
    }).catch((error: unknown) => {
      this.failure ??= { error };
      this.onFailure(error);
    });
    this.pending = this.pending.then(() => settled);
  }

  /** Waits briefly for the callbacks that still run, and throws the first error of any. */
  async finish(): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    await Promise.race([
      this.pending,
      new Promise((resolve) => (timer = setTimeout(resolve, GRACE_MS))),
    ]);
    clearTimeout(timer);
    if (this.failure) throw this.failure.error;
  }
}
