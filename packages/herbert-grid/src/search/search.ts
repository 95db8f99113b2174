import type { ShapeName } from './job/shape.js';
import { herbertError } from '../error.js';
import { findUnreachablePads } from '../judge/reach.js';
import { type Level, checkPlayable } from '../level/level.js';
import { createBoard } from './board/board.js';
import { type Find, MAX_STEPS, confirm } from './job/job.js';
import { CallbackWatcher } from './schedule/callbacks.js';
import { provesMinimal } from './schedule/minimal.js';
import { type Settings, settingsOf } from './options.js';
import { formatProgram, mainLine } from './program/tree.js';
import { Tours } from './board/tour.js';
import { Runner } from './schedule/runner.js';
import { type Lane, Schedule } from './schedule/schedule.js';
import { SHAPES } from './schedule/shapes.js';
import type {
  SearchOptions,
  SearchProgress,
  SearchResult,
  SearchSuccess,
  Solution,
} from './types.js';
import type { Report } from './schedule/unit.js';

const PROGRESS_SECONDS = 0.1;

/**
 * Looks for the shortest program that wins a level. It has some solution at once, and finds shorter
 * ones until its budget, its target or an abort; then it resolves with the best.
 */
export async function search(level: Level, options: SearchOptions = {}): Promise<SearchResult> {
  const started = performance.now();
  const checked = checkPlayable(level);
  const settings = settingsOf(options);
  const unreachable = findUnreachablePads(checked, { rules: settings.rules });
  if (unreachable.length === 0) return new Search(checked, settings, started).run();
  const effort = { exhausted: [], work: 0, seconds: secondsSince(started), seed: settings.seed };
  return {
    outcome: 'unwinnable',
    source: null,
    bytes: null,
    withinLimit: false,
    unreachable,
    ...effort,
  };
}

const secondsSince = (time: number): number => (performance.now() - time) / 1000;

class Search {
  private readonly schedule: Schedule;
  private readonly parts: number;
  private best: Find;
  private solution: Solution;
  private work = 0;
  private reportedAt = -Infinity;
  private runner: Runner<Lane> | undefined;
  private readonly callbacks = new CallbackWatcher((error) => this.runner?.fail(error));

  constructor(
    private readonly level: Level,
    private readonly settings: Settings,
    private readonly started: number,
  ) {
    const { rules, shapes, pool } = settings;
    this.parts = pool?.size ?? 1;
    this.schedule = new Schedule(shapes, this.parts);
    const tour = confirm(
      level,
      rules,
      [mainLine(new Tours(createBoard(level, rules)).walk())],
      MAX_STEPS,
    );
    if (typeof tour === 'number') {
      throw herbertError('too-large', 'route-too-long', {});
    }
    this.best = tour;
    this.solution = this.describe(tour, 'route');
  }

  /** A failure is thrown as it came, with the best so far as its `partial`. */
  async run(): Promise<SearchSuccess> {
    try {
      const outcome = await this.runUnits();
      const result = { outcome, ...this.progress(), unreachable: [] as const };
      await this.callbacks.finish();
      return result;
    } catch (error) {
      const partial = { outcome: 'aborted', ...this.progress(), unreachable: [] };
      Reflect.set(Object(error) as object, 'partial', partial);
      throw error;
    }
  }

  private async runUnits(): Promise<SearchSuccess['outcome']> {
    const { pool, signal, maxSeconds, onSolution } = this.settings;
    const runner = new Runner<Lane>(pool, signal, maxSeconds - secondsSince(this.started));
    this.runner = runner;
    this.callbacks.call(onSolution, this.solution);
    this.tellProgress();
    let outcome = this.outcome();
    try {
      while (!outcome) {
        this.deal(runner);
        const done = runner.isIdle ? undefined : await runner.next();
        if (done) this.receive(done.tag, done.report);
        outcome = this.outcome();
        if (!done) outcome ??= runner.isLate ? 'budget' : 'exhausted';
      }
    } finally {
      const early = runner.close();
      // Any other ending comes at a set point, and must not depend on how quick a thread was.
      if (!outcome || outcome === 'aborted' || runner.isLate) {
        for (const { tag, report } of early) this.receive(tag, report);
      }
    }
    return outcome;
  }

  private outcome(): SearchSuccess['outcome'] | undefined {
    const { target, maxWork, maxSeconds, signal, shard } = this.settings;
    const { bytes } = this.best;
    if (shard.count === 1 && provesMinimal(this.level, bytes, this.schedule.exhausted(bytes))) {
      return 'minimal';
    }
    if (bytes <= target) return 'target';
    if (signal?.aborted) return 'aborted';
    return this.work >= maxWork || secondsSince(this.started) >= maxSeconds ? 'budget' : undefined;
  }

  private deal(runner: Runner<Lane>): void {
    const { level, best, parts } = this;
    const { rules, seed, shard } = this.settings;
    while (runner.hasRoom) {
      const turn = this.schedule.take();
      if (!turn) return;
      const { shape, part, memory, turns } = turn.lane;
      runner.add(turn.lane, {
        level,
        rules,
        seed: [seed, shard.index, shape, part, turns].join('/'),
        best,
        maxWork: turn.maxWork,
        shard: shard.index - 1,
        shards: shard.count,
        part,
        parts,
        shape,
        memory,
      });
    }
  }

  private receive(lane: Lane, report: Report): void {
    const { find } = report;
    const improves = find !== undefined && find.bytes < this.best.bytes;
    if (improves) {
      this.best = find;
      this.solution = this.describe(find, SHAPES[lane.shape].name);
    }
    this.work += report.work;
    this.schedule.settle(lane, report, this.best.bytes);
    if (improves) this.callbacks.call(this.settings.onSolution, this.solution);
    if (improves || secondsSince(this.reportedAt) >= PROGRESS_SECONDS) this.tellProgress();
  }

  private describe({ program, bytes, steps }: Find, shape: ShapeName): Solution {
    const withinLimit = bytes <= (this.level.byteLimit ?? Infinity);
    return { source: formatProgram(program), bytes, withinLimit, steps, shape };
  }

  private progress(): SearchProgress {
    return {
      ...this.solution,
      exhausted: this.schedule.exhausted(this.best.bytes),
      work: this.work,
      seconds: secondsSince(this.started),
      seed: this.settings.seed,
    };
  }

  private tellProgress(): void {
    this.reportedAt = performance.now();
    this.callbacks.call(this.settings.onProgress, this.progress());
  }
}
