const BREATHE_EVERY_MS = 10;

/** Lets timers, input and signals in. A timer would add a delay, and crawl in a hidden tab. */
function breathe(): Promise<void> {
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

/** Keeps a run on the calling thread from starving the event loop. */
export class Breather {
  private checked = performance.now();
  private loopTurned = false;
  private probe?: ReturnType<typeof setTimeout>;

  /** Waiting for workers turns the loop anyway, and they would stand idle through a breath. */
  async breatheIfDue(): Promise<void> {
    if (performance.now() - this.checked <= BREATHE_EVERY_MS) return;
    clearTimeout(this.probe);
    if (!this.loopTurned) await breathe();
    this.loopTurned = false;
    this.probe = setTimeout(() => (this.loopTurned = true));
    this.checked = performance.now();
  }
}
