import { clamp } from '../numbers.js';

const LEAST_GAP_MS = 80;
/** A hidden tab never paints, but its frames must go on, because they move the bookmark. */
const MOST_GAP_MS = 1000;

/** Spaces the frames of a flat-out run, so that drawing gets a third of the time at the most. */
export class Pace {
  private nextAt = 0;
  private request = 0;

  get due(): boolean {
    return performance.now() >= this.nextAt;
  }

  /** Makes a change to the page, and times it until it is on screen. */
  draw(change: () => void): void {
    const start = performance.now();
    this.nextAt = start + MOST_GAP_MS;
    change();
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => {
      setTimeout(() => {
        this.nextAt = start + clamp(3 * (performance.now() - start), LEAST_GAP_MS, MOST_GAP_MS);
      });
    });
  }
}
