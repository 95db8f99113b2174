import { unlessAborted } from '../abort.js';
import { checkFunction, checkName } from '../arguments.js';
import { IslandError } from '../error.js';
import type { RunResult } from './run-result.js';
import { diedOut, type TickStats } from './stats.js';

/** What `Island.on` can listen for, and what the listener gets. */
export interface IslandEvents {
  /** A tick has ended. */
  readonly tick: TickStats;
  /** A species lost its last animal. */
  readonly extinct: { readonly species: string; readonly tick: number };
  /** A run has ended without an error. */
  readonly stop: RunResult;
}

type EventName = keyof IslandEvents;
type Listener<Name extends EventName> = (event: IslandEvents[Name]) => unknown;

/** A promise for the async listeners that are still at work, or undefined if there are none. */
export type Pending = Promise<unknown> | undefined;

function together(results: readonly unknown[]): Pending {
  const promises = results.filter((result) => 'then' in Object(result));
  if (promises.length === 0) return undefined;
  const all = Promise.all(promises);
  // If a later listener throws at once, that is the run's error and nobody awaits this one.
  all.catch(() => undefined);
  return all;
}

/**
 * A listener that awaits a later tick would wait for itself for ever, and only time can tell it from
 * a slow one.
 */
const LISTENER_TIMEOUT_MS = 5000;

/** The listeners of one island. */
export class Listeners {
  private readonly byName: { [Name in EventName]: Set<Listener<Name>> } = {
    tick: new Set(),
    extinct: new Set(),
    stop: new Set(),
  };

  /** Returns the function that removes the listener. */
  add<Name extends EventName>(name: Name, listener: Listener<Name>): () => void {
    checkName('event', name, Object.keys(this.byName));
    checkFunction('listener', listener);
    this.byName[name].add(listener);
    return () => void this.byName[name].delete(listener);
  }

  emit<Name extends EventName>(name: Name, event: IslandEvents[Name]): Pending {
    return together([...this.byName[name]].map((listener) => together([listener(event)])));
  }

  /** Waits for async listeners, until a signal aborts or they have taken too long. */
  async wait(pending: Pending, ...signals: (AbortSignal | undefined)[]): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(() => {
        const message =
          `A listener has not finished in ${LISTENER_TIMEOUT_MS} ms. The island waits for it, so it cannot ` +
          'await a later tick. To hold the island for longer, use onProgress or ticks().';
        reject(new IslandError('busy', message));
      }, LISTENER_TIMEOUT_MS);
    });
    try {
      await unlessAborted(Promise.race([pending, timeout]), ...signals);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Tells of a tick, and of the species that died out in it. */
  announce(stats: TickStats): Pending {
    return together([this.emit('tick', stats), this.announceLosses(diedOut(stats), stats.tick)]);
  }

  announceLosses(lost: readonly string[], tick: number): Pending {
    return together(lost.map((species) => this.emit('extinct', { species, tick })));
  }
}
