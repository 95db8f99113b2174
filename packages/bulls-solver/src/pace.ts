const SLICE_MS = 25;

/** Lets long work share its thread. The clock decides when it pauses, and never what it finds. */
export class Pace {
  #until = Date.now() + SLICE_MS;

  get isDue(): boolean {
    return Date.now() >= this.#until;
  }

  async pause(): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    this.#until = Date.now() + SLICE_MS;
  }
}
