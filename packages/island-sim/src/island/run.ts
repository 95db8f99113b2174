import { unlessAborted } from '../abort.js';
import { checkMethod, checkOptions, checkWhole } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import { IslandError } from '../error.js';
import {
  createClockScheduler,
  signalNextStep,
  type Scheduler,
  type Task,
} from '../execution/scheduler.js';
import { EventLoopYielder } from './event-loop.js';
import type { Listeners } from './events.js';
import type { RunResult, StopReason } from './run-result.js';
import { diedOut, type TickStats } from './stats.js';
import type { TaskQueue } from './task-queue.js';

/** Options of `Island.run` and `Island.ticks`. */
export interface RunOptions {
  /** The tick to stop at, in place of the config's `stop.ticks`. */
  readonly ticks?: number;
  /** A stop test of your own, asked after every tick. */
  readonly until?: (stats: TickStats) => boolean | Promise<boolean>;
  /** By default a clock with the config's `tickMs`, or flat out if that is 0. */
  readonly scheduler?: Scheduler;
  /** Ends the run once the tick under way is finished. */
  readonly signal?: AbortSignal;
  /** Called after every tick. The next tick waits for a promise that it returns. */
  readonly onProgress?: (stats: TickStats) => unknown;
}

/** Refuses options of the wrong kind. */
export function checkRunOptions(options: RunOptions): void {
  checkOptions(options, ['ticks', 'until', 'scheduler', 'signal', 'onProgress']);
  const { ticks, scheduler } = options;
  if (ticks !== undefined) checkWhole('ticks', ticks, 0, Infinity);
  if (scheduler !== undefined) checkMethod('scheduler', scheduler, 'run');
}

/** The stop rule that holds now. A species that the scenario will yet release is not gone. */
export function ruleMet(
  { stats, player }: TaskQueue,
  { when, ticks }: IslandConfig['stop'],
): StopReason | null {
  const isGone = (name: string): boolean => stats.population[name] === 0 && !player.willAdd(name);
  if (when !== 'never' && Object.keys(stats.population).every(isGone)) return 'all-dead';
  if (when === 'any-gone' ? diedOut(stats).some(isGone) : isGone(when)) return 'species-gone';
  return stats.tick >= (ticks ?? Infinity) ? 'ticks' : null;
}

/** One run: hands the tasks to a scheduler, checks how it calls them, and decides when to stop. */
export class Run {
  /** Aborts when the run has ended, for whatever reason. The scheduler gets its signal. */
  private readonly ending = new AbortController();
  private readonly closed = new AbortController();
  private reason?: StopReason;
  private failure?: { readonly error: unknown };
  private taskUnderWay?: Promise<void>;
  private readonly yielder = new EventLoopYielder();

  constructor(
    private readonly queue: TaskQueue,
    private readonly config: Pick<IslandConfig, 'stop' | 'tickMs'>,
    private readonly options: RunOptions,
    private readonly listeners: Listeners,
  ) {}

  async toEnd(): Promise<RunResult> {
    const { queue, ending, options } = this;
    const ended = new Promise((resolve) => {
      ending.signal.addEventListener('abort', resolve);
    });
    const onAbort = (): void => {
      if (queue.begun.size === 0 && !this.taskUnderWay) this.stop('aborted');
    };
    options.signal?.addEventListener('abort', onAbort);
    this.stop(this.reasonToStop());
    // The race ends the run even if the scheduler ignores its signal.
    await Promise.race([this.schedule(), ended]);
    await this.taskUnderWay?.catch(() => undefined);
    options.signal?.removeEventListener('abort', onAbort);
    // A scheduler that gave up in mid-tick must not leave the island there.
    if (queue.begun.size > 0) await this.perform('statistics');
    ending.abort();
    if (this.failure) throw this.failure.error;
    return { reason: this.reason ?? 'scheduler', stats: queue.stats };
  }

  /** Ends the run with an error at once, without waiting for the user's callbacks. */
  close(error: IslandError): void {
    this.fail(error);
    this.closed.abort();
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.ending.abort();
  }

  private async schedule(): Promise<void> {
    const scheduler =
      this.options.scheduler ?? createClockScheduler({ tickMs: this.config.tickMs });
    const { queue } = this;
    const task = (name: Task['name']): Task => ({
      name,
      get tick() {
        return queue.stats.tick + 1;
      },
      run: () => this.start(name),
    });
    try {
      const tasks = [task('plants'), task('animals'), task('statistics')] as const;
      await scheduler.run(tasks, this.ending.signal);
    } catch (error) {
      if (!this.ending.signal.aborted) this.fail(error);
    }
  }

  private async start(name: Task['name']): Promise<void> {
    if (this.ending.signal.aborted) throw new IslandError('closed', 'The run has ended.');
    try {
      this.checkTaskOrder(name);
      this.taskUnderWay = this.perform(name);
      await this.taskUnderWay;
      this.taskUnderWay = undefined;
    } catch (error) {
      this.fail(error);
      throw error;
    }
    if (name === 'statistics' && this.options.signal?.aborted) this.stop('aborted');
  }

  private checkTaskOrder(name: Task['name']): void {
    if (!this.taskUnderWay && !this.queue.begun.has(name)) return;
    const tick = this.queue.stats.tick + 1;
    const fault = this.taskUnderWay ? 'before the last task had ended' : 'twice in one tick';
    const message = `Tick ${tick}: The scheduler started the task "${name}" ${fault}.`;
    throw new IslandError('scheduler-failed', message, { tick });
  }

  private async perform(name: Task['name']): Promise<void> {
    await this.queue.perform(name);
    if (name !== 'statistics') return;
    const { stats } = this.queue;
    const { signal, onProgress, until, scheduler } = this.options;
    // A callback may itself ask for the next step and await it, so that request ends the wait.
    const stepAsked = scheduler && signalNextStep(scheduler);
    const heard = this.listeners.announce(stats);
    // A listener that awaits this very run must not outlast an abort.
    if (heard) await this.listeners.wait(heard, stepAsked, signal, this.closed.signal);
    this.failOnLateError(heard);
    const reported = onProgress?.(stats);
    if (reported !== undefined) await unlessAborted(reported, stepAsked, this.closed.signal);
    this.failOnLateError(reported);
    await this.yielder.yieldIfDue();
    this.stop(this.reasonToStop() ?? ((await until?.(stats)) ? 'until' : undefined));
  }

  /** A signal may have ended the wait for a callback. Its error still fails the run. */
  private failOnLateError(result: unknown): void {
    Promise.resolve(result).catch((error: unknown) => {
      this.fail(error);
    });
  }

  private reasonToStop(): StopReason | undefined {
    const { when, ticks } = this.config.stop;
    const rule = ruleMet(this.queue, { when, ticks: this.options.ticks ?? ticks });
    return rule ?? (this.options.signal?.aborted ? 'aborted' : undefined);
  }

  private stop(reason: StopReason | undefined): void {
    if (reason === undefined) return;
    this.reason ??= reason;
    this.ending.abort();
  }
}
