import { IslandError, within } from '../error.js';
import { messageOf } from '../format-message.js';
import type { Coordinator } from '../execution/coordinator.js';
import type { Task } from '../execution/scheduler.js';
import type { ScenarioPlayer } from './scenario-player.js';
import { describeTick, type Progress, type TickStats } from './stats.js';

function atTick(error: unknown, tick: number): unknown {
  if (!(error instanceof IslandError) || error.code === 'closed') return error;
  return within(error, messageOf('at-tick', { tick }), { tick });
}

/** How long a read waits for a tick that its scheduler has left open and is not working on. */
const STALL_MS = 1000;

interface WaitingRead {
  start(): void;
  refuse(error: IslandError): void;
}

/** Queues all work on the partitions, one piece at a time, so that a reader never sees half a tick. */
export class TaskQueue {
  stats: TickStats;
  /** The tasks that have begun in the open tick. Empty between ticks. */
  readonly begun = new Set<Task['name']>();
  private working = false;
  private tail: Promise<unknown> = Promise.resolve();
  /** Reads that wait for the end of the open tick. */
  private readonly waitingReads: WaitingRead[] = [];
  private stallTimer?: ReturnType<typeof setTimeout>;
  private ending?: { readonly error: unknown };

  constructor(
    private readonly coordinator: Coordinator,
    readonly player: ScenarioPlayer,
    public progress: Progress,
  ) {
    this.stats = describeTick(progress, player.legend);
  }

  /** Throws if the island has failed or was closed. */
  checkOpen(): void {
    if (this.ending) throw this.ending.error;
  }

  /** Does one task. A failure leaves the partitions in no known state, so it ends the island. */
  async perform(name: Task['name']): Promise<void> {
    const tick = this.stats.tick + 1;
    this.checkOpen();
    this.begun.add(name);
    this.working = true;
    clearTimeout(this.stallTimer);
    try {
      await this.enqueue(() => {
        if (name === 'plants') return this.coordinator.grow(tick);
        return name === 'animals' ? this.coordinator.act(tick) : this.endTick(tick);
      });
    } catch (error) {
      await this.end(atTick(error, tick));
    }
    this.working = false;
    this.watchForStall();
    this.checkOpen();
  }

  /** Reads the partitions between ticks. */
  betweenTicks<T>(read: (coordinator: Coordinator) => Promise<T>): Promise<T> {
    const work = (): Promise<T> => this.enqueue(() => read(this.coordinator));
    if (this.begun.size === 0) return work();
    return new Promise((resolve, refuse) => {
      const start = (): void => {
        resolve(work());
      };
      this.waitingReads.push({ start, refuse });
      if (this.waitingReads.length === 1) this.watchForStall();
    });
  }

  /** The same, but a scheduler that looks between two tasks is answered at once. */
  betweenTasks<T>(read: (coordinator: Coordinator) => Promise<T>): Promise<T> {
    return this.working ? this.betweenTicks(read) : this.enqueue(() => read(this.coordinator));
  }

  /** Between ticks, lets `change` alter the scenario, and carries out what is then due at once. */
  intervene(change: (tick: number) => void): Promise<{ before: TickStats; after: TickStats }> {
    return this.betweenTicks(async () => {
      const before = this.stats;
      change(before.tick);
      try {
        await this.record(this.progress);
      } catch (error) {
        await this.end(atTick(error, before.tick));
      }
      return { before, after: this.stats };
    });
  }

  /** Frees the workers. All later work rejects with the first reason given. */
  async end(error: unknown): Promise<void> {
    this.ending ??= { error };
    this.releaseReaders();
    await this.coordinator.close();
  }

  private async endTick(tick: number): Promise<void> {
    await this.record({ tick, tally: await this.coordinator.count() });
    this.releaseReaders();
  }

  /** Carries out the tick's interventions, and then makes its statistics. */
  private async record({ tick, tally, outcome }: Progress): Promise<void> {
    const { coordinator, player } = this;
    if (player.isDue(tick)) {
      outcome = await player.play(tick, outcome);
      const { population, plantGrams } = await coordinator.count();
      tally = { ...tally, population, plantGrams };
    }
    this.progress = { tick, tally, outcome, measures: await coordinator.measure() };
    this.stats = describeTick(this.progress, player.legend);
  }

  private releaseReaders(): void {
    this.begun.clear();
    clearTimeout(this.stallTimer);
    for (const read of this.waitingReads.splice(0)) read.start();
  }

  /** A scheduler that awaits such a read between two tasks would wait for itself for ever. */
  private watchForStall(): void {
    if (this.working || this.waitingReads.length === 0) return;
    const tick = this.stats.tick + 1;
    const message =
      `Tick ${tick}: A snapshot, a digest or an intervention needs a finished tick, and the scheduler has stopped ` +
      'in the middle of this one. Ask after the task "statistics".';
    this.stallTimer = setTimeout(() => {
      const error = new IslandError('busy', message, { tick });
      for (const read of this.waitingReads.splice(0)) read.refuse(error);
    }, STALL_MS);
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.tail.then(async () => {
      this.checkOpen();
      try {
        return await work();
      } finally {
        this.checkOpen();
      }
    });
    this.tail = result.catch(() => undefined);
    return result;
  }
}
