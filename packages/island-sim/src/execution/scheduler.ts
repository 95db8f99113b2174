import { badArgument, checkOptions } from '../arguments.js';

/** One of the jobs that recur in every tick. */
export interface Task {
  /** `plants` grows them, `animals` lets them act, and `statistics` counts and ends the tick. */
  readonly name: 'plants' | 'animals' | 'statistics';
  /** The tick that it would now be part of, from 1. It goes on counting in a resumed run. */
  readonly tick: number;
  /** Does the work. Await it before the next task; each may run once in a tick. */
  run(): Promise<void>;
}

/** Decides when the tasks run. */
export interface Scheduler {
  /**
   * Runs the tasks, which come in their usual order, again and again until `signal` aborts. That
   * happens only between ticks. Returning earlier ends the run.
   */
  run(
    tasks: readonly [plants: Task, animals: Task, statistics: Task],
    signal: AbortSignal,
  ): Promise<void>;
}

/** A scheduler that starts a tick every `tickMs`. */
export interface ClockScheduler extends Scheduler {
  /** The length of a tick. A change applies at once, to the current wait too. */
  tickMs: number;
}

/** A scheduler that waits to be told. */
export interface ManualScheduler extends Scheduler {
  /** Runs one tick. Resolves to false, having run none, if the run has ended. */
  step(): Promise<boolean>;
}

async function runTick(tasks: readonly Task[]): Promise<void> {
  for (const task of tasks) await task.run();
}

/** A wait that ends when `wake` is called, on an abort, or after a time. */
class Sleeper {
  wake: () => void = () => undefined;

  wait(signal: AbortSignal, ms?: number): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        resolve();
      };
      const timer = ms === undefined ? undefined : setTimeout(end, ms);
      signal.addEventListener('abort', end);
      this.wake = end;
    });
  }
}

/** A scheduler that starts each tick as soon as the last has ended. */
export function createFlatOutScheduler(): Scheduler {
  return createClockScheduler({ tickMs: 0 });
}

function checkTickMs(tickMs: unknown): number {
  if (typeof tickMs === 'number' && tickMs >= 0 && tickMs <= 3_600_000) return tickMs;
  throw badArgument('tickMs', 'a number from 0 to 3600000', tickMs);
}

/** A scheduler on a clock. A slow tick delays the next one, and none is rushed to catch up. */
export function createClockScheduler(options: { readonly tickMs: number }): ClockScheduler {
  checkOptions(options, ['tickMs']);
  let tickMs = checkTickMs(options.tickMs);
  const sleeper = new Sleeper();
  return {
    get tickMs() {
      return tickMs;
    },
    set tickMs(value) {
      tickMs = checkTickMs(value);
      sleeper.wake();
    },
    async run(tasks, signal) {
      let started = performance.now();
      while (!signal.aborted) {
        const late = performance.now() - (started + tickMs);
        if (late < 0) {
          await sleeper.wait(signal, -late);
        } else {
          // A timer fires a little late. Keep to the beat then, but restart it after a long delay.
          started += tickMs + (late < tickMs / 4 ? 0 : late);
          await runTick(tasks);
        }
      }
    },
  };
}

/** For each manual scheduler, what its next `step` aborts. */
const stepControllers = /* @__PURE__ */ new WeakMap<Scheduler, AbortController>();

/** A signal that aborts when a manual scheduler is next asked for a step. Any other's never does. */
export function signalNextStep(scheduler: Scheduler): AbortSignal {
  const controller = new AbortController();
  stepControllers.set(scheduler, controller);
  return controller.signal;
}

/** A scheduler that runs a tick for each call of its `step`. */
export function createManualScheduler(): ManualScheduler {
  const requests: { resolve(ran: boolean): void; reject(error: unknown): void }[] = [];
  const sleeper = new Sleeper();
  let ended = false;
  const scheduler: ManualScheduler = {
    step() {
      stepControllers.get(scheduler)?.abort();
      if (ended) return Promise.resolve(false);
      return new Promise((resolve, reject) => {
        requests.push({ resolve, reject });
        sleeper.wake();
      });
    },
    async run(tasks, signal) {
      ended = false;
      while (!signal.aborted) {
        const request = requests.shift();
        if (!request) {
          await sleeper.wait(signal);
          continue;
        }
        try {
          await runTick(tasks);
          request.resolve(true);
        } catch (error) {
          request.reject(error);
        }
      }
      ended = true;
      for (const request of requests.splice(0)) request.resolve(false);
    },
  };
  return scheduler;
}
