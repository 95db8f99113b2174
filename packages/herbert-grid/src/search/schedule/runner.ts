// Runs tasks on a pool, a few ahead, and hands back their reports in the order in which they were
// added. So what a search does next never depends on which thread was quicker.

import { invalidArgument } from '../../error.js';
import {
  type Report,
  type SearchUnit,
  type SearchUnitResult,
  type Task,
  runSearchUnit,
} from './unit.js';

/** Threads to search on. */
export interface SearchPool {
  /** How many units may run at once. */
  readonly size: number;
  /** Has a worker call `runSearchUnit(unit)`, and gives back what that returned. */
  run(unit: SearchUnit): Promise<SearchUnitResult>;
}

interface Ticket<Tag> {
  readonly tag: Tag;
  readonly task: Task;
  report?: Report;
}

/** The calling thread, which gets to its own events before each unit. */
const THIS_THREAD: SearchPool = {
  size: 1,
  async run(unit) {
    await new Promise((resolve) => setTimeout(resolve));
    return runSearchUnit(unit);
  },
};

const LONGEST_TIMER = 2 ** 31 - 1;

export class Runner<Tag> {
  /** Whether the time is up. A slow worker is not waited for. */
  isLate = false;
  private readonly timer?: ReturnType<typeof setTimeout>;
  private readonly tickets: Ticket<Tag>[] = [];
  private readonly unstarted: Ticket<Tag>[] = [];
  private running = 0;
  private failure: { readonly error: unknown } | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly pool: SearchPool = THIS_THREAD,
    private readonly signal: AbortSignal | undefined,
    maxSeconds: number,
  ) {
    signal?.addEventListener('abort', this.notify);
    if (1000 * maxSeconds > LONGEST_TIMER) return;
    this.timer = setTimeout(() => {
      this.isLate = true;
      this.notify();
    }, 1000 * maxSeconds);
  }

  /** Threads that finish out of turn need further tasks to go on with. */
  get hasRoom(): boolean {
    return this.tickets.length < 6 * this.pool.size - 5;
  }

  get isIdle(): boolean {
    return this.tickets.length === 0;
  }

  add(tag: Tag, task: Task): void {
    const ticket = { tag, task };
    this.tickets.push(ticket);
    this.unstarted.push(ticket);
    this.startMore();
  }

  /** The oldest task's report, or nothing once aborted or late. */
  async next(): Promise<{ tag: Tag; report: Report } | undefined> {
    while (!this.signal?.aborted && !this.isLate) {
      if (this.failure) throw this.failure.error;
      const { tag, report } = this.tickets[0];
      if (report) {
        this.tickets.shift();
        return { tag, report };
      }
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return undefined;
  }

  /** Starts nothing more, and gives the reports that came in ahead of their turn. */
  close(): { tag: Tag; report: Report }[] {
    this.signal?.removeEventListener('abort', this.notify);
    clearTimeout(this.timer);
    this.unstarted.length = 0;
    return this.tickets.flatMap(({ tag, report }) => (report ? [{ tag, report }] : []));
  }

  /** Makes `next` throw. Only the first failure counts. */
  fail(error: unknown): void {
    this.failure ??= { error };
    this.notify();
  }

  private readonly notify = (): void => this.wake?.();

  private startMore(): void {
    const ticket = this.running < this.pool.size ? this.unstarted.shift() : undefined;
    if (ticket) void this.start(ticket);
  }

  private async start(ticket: Ticket<Tag>): Promise<void> {
    this.running++;
    try {
      const { report } = Object(await this.pool.run({ task: ticket.task })) as { report?: Report };
      if (typeof report?.work !== 'number') {
        throw invalidArgument('pool.run must resolve to what runSearchUnit returned.');
      }
      ticket.report = report;
      this.running--;
      this.startMore();
    } catch (error) {
      this.fail(error);
    }
    this.notify();
  }
}
