import { compile } from '@kit/h-lang';
import { findUnreachablePads } from '../judge/reach.js';
import { type Level, checkPlayable } from '../level/level.js';
import { createBoard } from './board/board.js';
import { grayExposure } from './board/exposure.js';
import { firstTour } from './first-tour.js';
import { type Find, MAX_STEPS, type Problem, verdictOn } from './job/job.js';
import { MAX_REPAIRED_BYTES, type Candidate, fittest } from './job/near-misses.js';
import type { ShapeName } from './job/shape.js';
import { listNearMisses } from './near-misses.js';
import { type Settings, settingsOf } from './options.js';
import { formatProgram, programBytes } from './program/tree.js';
import { type StartingPoint, makeSavings, treeOf } from './savings.js';
import { CallbackWatcher } from './schedule/callbacks.js';
import { provesMinimal } from './schedule/minimal.js';
import { Runner } from './schedule/runner.js';
import { type Lane, Schedule } from './schedule/schedule.js';
import { SHAPES } from './schedule/shapes.js';
import type { Report } from './schedule/unit.js';
import { type Checkpoint, loadState, saveState } from './state.js';
import { parseTemplate } from './template/parse.js';
import { plainestFilling } from './template/template.js';
import type {
  SearchEffort,
  SearchMiss,
  SearchOptions,
  SearchResult,
  SearchSuccess,
  Solution,
} from './types.js';

const PROGRESS_SECONDS = 0.1;
const STATE_SECONDS = 5;
/** The longest answer that is sought for a template. */
const MAX_FILLED_BYTES = 2000;
const NO_SOLUTION = { source: null, bytes: null, withinLimit: false } as const;

/**
 * Looks for the shortest program that wins a level. It has some solution at once, and finds shorter
 * ones until its budget, its target or an abort; then it resolves with the best.
 */
export async function search(level: Level, options: SearchOptions = {}): Promise<SearchResult> {
  const started = performance.now();
  const checked = checkPlayable(level);
  const settings = settingsOf(options);
  const { rules, counting, maxSteps, shard, state } = settings;
  const template = settings.template === undefined ? undefined : parseTemplate(settings.template);
  const problem = { level: checked, rules, counting, maxSteps, template };
  const saved = state === undefined ? undefined : loadState({ ...problem, shard }, state);
  const seed = saved && options.seed === undefined ? saved.seed : settings.seed;
  const unreachable = findUnreachablePads(checked, { rules });
  if (unreachable.length === 0)
    return new Search(problem, { ...settings, seed }, saved, started).run();
  const effort = {
    rules,
    exhausted: [],
    nearMisses: [],
    work: 0,
    seconds: secondsSince(started),
    seed,
  };
  return { outcome: 'unwinnable', ...NO_SOLUTION, unreachable, ...effort };
}

const secondsSince = (time: number): number => (performance.now() - time) / 1000;

class Search {
  private readonly schedule: Schedule;
  private readonly parts: number;
  private readonly runner: Runner<Lane>;
  private readonly callbacks = new CallbackWatcher((error) => {
    this.runner.fail(error);
  });
  private readonly from: StartingPoint | undefined;
  /** The user's program, which stays at the head of the near misses. */
  private readonly pinned: Candidate[] = [];
  private nearMisses: readonly Candidate[];
  /** The program to beat. It is the solution, unless no solution has been found yet. */
  private best: Find;
  private solution: Solution | undefined;
  private work = 0;
  private reportedAt = -Infinity;
  private savedAt = performance.now();

  constructor(
    private readonly problem: Problem,
    private readonly settings: Settings,
    saved: Checkpoint | undefined,
    private readonly started: number,
  ) {
    const { shapes, pool, signal, maxSeconds, from, counting } = settings;
    // Bookmarks fit only the division of the work that they were made for.
    this.parts = saved?.progress?.parts ?? pool?.size ?? 1;
    const board = createBoard(problem.level, problem.rules);
    this.schedule = new Schedule(
      problem.template ? ['template'] : shapes,
      this.parts,
      grayExposure(board),
    );
    this.schedule.restore(saved?.progress?.lanes ?? []);
    this.nearMisses = saved?.progress?.nearMisses ?? [];

    if (problem.template) {
      const program = plainestFilling(problem.template);
      this.best = { source: '', program, bytes: MAX_FILLED_BYTES + 1, steps: 0 };
      this.adopt(formatProgram(program, problem.template.heads), 'template');
    } else {
      this.best = firstTour(problem, board);
      if (this.best.steps <= problem.maxSteps) this.accept(this.best, 'route');
    }
    if (saved?.best) this.adopt(saved.best.source, saved.best.shape);
    if (from !== undefined) {
      this.from = makeSavings(problem, compile(from, { counting }));
      this.adopt(this.from.source, 'mutation');
      const program = treeOf(this.from.source);
      if (program && programBytes(program) <= MAX_REPAIRED_BYTES) {
        this.pinned.push({ program, bytes: this.from.bytes, progress: 0, form: 0, isGiven: true });
      }
    }
    this.runner = new Runner<Lane>(pool, signal, maxSeconds - secondsSince(started));
  }

  /** A failure is thrown as it came, with the best so far as its `partial`. */
  async run(): Promise<SearchSuccess | SearchMiss> {
    try {
      const result = this.result(await this.runUnits());
      await this.callbacks.finish();
      return result;
    } catch (error) {
      Reflect.set(Object(error) as object, 'partial', this.result('aborted'));
      throw error;
    }
  }

  private async runUnits(): Promise<SearchSuccess['outcome']> {
    const { runner } = this;
    this.tellSolution();
    let outcome = this.outcome();
    try {
      while (!outcome) {
        this.deal();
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
      this.tellState();
    }
    return outcome;
  }

  private result(outcome: SearchSuccess['outcome']): SearchSuccess | SearchMiss {
    const nearMisses = listNearMisses(this.problem, this.nearMisses, this.best.bytes);
    const effort = { ...this.effort(), nearMisses, unreachable: [] } as const;
    if (!this.solution) return { outcome: 'not-found', ...NO_SOLUTION, ...effort };
    return { outcome, ...this.solution, ...effort };
  }

  private outcome(): SearchSuccess['outcome'] | undefined {
    const { target, maxWork, maxSeconds, signal, shard } = this.settings;
    if (this.solution) {
      const { bytes } = this.solution;
      const claims = this.schedule.exhausted(bytes, MAX_STEPS);
      if (shard.count === 1 && provesMinimal(this.problem, bytes, claims)) return 'minimal';
      if (bytes <= target) return 'target';
    }
    if (signal?.aborted) return 'aborted';
    return this.work >= maxWork || secondsSince(this.started) >= maxSeconds ? 'budget' : undefined;
  }

  private deal(): void {
    const { runner, best, parts } = this;
    const { seed, shard } = this.settings;
    while (runner.hasRoom) {
      const turn = this.schedule.take();
      if (!turn) return;
      const { shape, part, memory, turns } = turn.lane;
      const { id, usesNearMisses } = SHAPES[shape];
      runner.add(turn.lane, {
        ...this.problem,
        seed: [seed, shard.index, id, part, turns].join('/'),
        best,
        nearMisses: usesNearMisses ? [...this.pinned, ...this.nearMisses] : [],
        maxWork: turn.maxWork,
        shard: shard.index - 1,
        shards: shard.count,
        part,
        parts,
        shape,
        id,
        memory,
      });
    }
  }

  private receive(lane: Lane, report: Report): void {
    const { find, nearMisses } = report;
    const improves = find !== undefined && find.bytes < this.best.bytes;
    if (improves) {
      this.accept(find, SHAPES[lane.shape].name);
      this.schedule.reward(lane, find.bytes);
    }
    if (nearMisses.length > 0) this.nearMisses = fittest([...this.nearMisses, ...nearMisses]);
    this.work += report.work;
    this.schedule.settle(lane, report, this.best.bytes);
    if (improves) this.tellSolution();
    else if (secondsSince(this.reportedAt) >= PROGRESS_SECONDS) this.tellProgress();
    if (secondsSince(this.savedAt) >= STATE_SECONDS) this.tellState();
  }

  /** Takes a source from outside as the best, if it wins and nothing is shorter. */
  private adopt(source: string, shape: ShapeName): void {
    const { solved, bytes, steps } = verdictOn(this.problem, source);
    if (!solved || bytes > (this.solution?.bytes ?? Infinity)) return;
    this.accept({ source, program: treeOf(source) ?? this.best.program, bytes, steps }, shape);
  }

  private accept(find: Find, shape: ShapeName): void {
    const { source, bytes, steps } = find;
    const withinLimit = bytes <= (this.problem.level.byteLimit ?? Infinity);
    this.best = find;
    this.solution = { source, bytes, withinLimit, steps, shape };
  }

  private effort(): SearchEffort {
    return {
      rules: this.problem.rules,
      exhausted: this.schedule.exhausted(this.best.bytes, this.problem.maxSteps),
      work: this.work,
      seconds: secondsSince(this.started),
      seed: this.settings.seed,
      ...(this.from && { from: this.from }),
    };
  }

  private tellSolution(): void {
    const { solution } = this;
    if (solution) this.callbacks.call(this.settings.onSolution, { ...solution });
    this.tellProgress();
  }

  private tellProgress(): void {
    const { solution } = this;
    this.reportedAt = performance.now();
    if (solution) this.callbacks.call(this.settings.onProgress, { ...solution, ...this.effort() });
  }

  private tellState(): void {
    const { solution, parts, nearMisses } = this;
    const { onState, seed, shard } = this.settings;
    this.savedAt = performance.now();
    if (!onState) return;
    const best = solution ? { source: solution.source, shape: solution.shape } : null;
    const progress = { parts, lanes: this.schedule.save(), nearMisses };
    this.callbacks.call(onState, saveState({ ...this.problem, shard }, { seed, best, progress }));
  }
}
