import { unlessAborted } from '../abort.js';
import { IslandError } from '../error.js';
import type { RunResult } from './run-result.js';
import type { RunOptions } from './run.js';
import type { TickStats } from './stats.js';

/** A tick on its way to the loop. The run waits until `resume` is called. */
interface Offer {
  readonly stats: TickStats;
  readonly resume: () => void;
  /** Undefined at the end of the run. */
  readonly next: Promise<Offer | undefined>;
}

/**
 * A run as an iterator. The island waits for the loop's body, and leaving the loop ends the run.
 * So does an abort, even if nobody asks for another tick. `onOffer` is called before each wait.
 */
export async function* iterate(
  island: { run(options: RunOptions): Promise<RunResult> },
  options: RunOptions,
  onOffer: () => unknown,
): AsyncGenerator<TickStats, RunResult, void> {
  let give: (offer?: Offer) => void = () => undefined;
  const nextOffer = (): Offer['next'] => new Promise((resolve) => (give = resolve));
  let offered = nextOffer();
  let loopLeft = false;
  const result = island.run({
    ...options,
    async onProgress(stats) {
      await options.onProgress?.(stats);
      onOffer();
      const taken = new Promise<void>((resume) => {
        const giveThis = give;
        giveThis({ stats, resume, next: nextOffer() });
      });
      await unlessAborted(taken, options.signal);
    },
    until: (stats) => loopLeft || (options.until?.(stats) ?? false),
  });
  const onEnd = (): void => {
    give();
  };
  result.then(onEnd, onEnd);
  let offer: Offer | undefined;
  try {
    while ((offer = await offered)) {
      offered = offer.next;
      yield offer.stats;
      offer.resume();
    }
    return await result;
  } finally {
    loopLeft = true;
    offer?.resume();
    // An island that was closed from the loop's body has no error to add.
    if (offer) await result.catch(rethrowUnlessClosed);
  }
}

function rethrowUnlessClosed(error: unknown): void {
  if (!(error instanceof IslandError && error.code === 'closed')) throw error;
}
