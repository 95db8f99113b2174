const YIELD_EVERY_MS = 10;

/** Resolves in a later turn of the event loop. A timer would be slower, most of all in a hidden tab. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Lets timers, input and signals in while a run keeps the calling thread busy. */
export class EventLoopYielder {
  private lastCheck = performance.now();
  /** Set by `probe`, which can fire only if the event loop has run since the last check. */
  private loopHasRun = false;
  private probe?: ReturnType<typeof setTimeout>;

  /** A run on workers yields whenever it awaits them, so it is spared a pause that would idle them. */
  async yieldIfDue(): Promise<void> {
    if (performance.now() - this.lastCheck <= YIELD_EVERY_MS) return;
    clearTimeout(this.probe);
    if (!this.loopHasRun) await nextTurn();
    this.loopHasRun = false;
    this.probe = setTimeout(() => {
      this.loopHasRun = true;
    });
    this.lastCheck = performance.now();
  }
}
