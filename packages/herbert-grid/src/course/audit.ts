// Asks the search whether the limits of some levels are fair.
import { parseProgram } from '@kit/h-lang';
import { judge } from '../judge/judge.js';
import { checkRules } from '../judge/rules.js';
import { hasWhitePad, type Level, type LevelSetup } from '../level/level.js';
import { checkPack } from '../level/pack.js';
import { search, type SearchOptions, type ShapeName } from '../search/index.js';
import { assertArgument, checkInteger, checkOptions } from '../validate.js';
import { ideaOf, IDEAS, type Idea } from './ideas.js';

/** How to search each level. No result depends on the pool's size. */
export interface CourseOptions extends Pick<SearchOptions, 'rules' | 'seed' | 'pool' | 'signal'> {
  /** The search's budget for one level. Default 600 million, a few seconds of one core. */
  readonly maxWork?: number;
  /** Hears of each level that is done. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

/** A program that wins a level, and the hardest idea in it. */
export interface Winner {
  readonly source: string;
  readonly bytes: number;
  readonly idea: Idea;
}

/** What the search made of a level's limit. */
export interface Audit {
  readonly id: string;
  readonly byteLimit: number | null;
  /**
   * `beaten`: `best` is below the limit. `simpler`: `best` meets it with a simpler idea than the level's
   * solution. `unmet`: no known program meets it. `bad-solution`: the level's own solution does not.
   */
  readonly finding: 'fair' | 'beaten' | 'simpler' | 'unmet' | 'bad-solution' | 'no-limit';
  /** The shortest program known. Null if the level cannot be won. */
  readonly best: Winner | null;
}

export const COURSE_OPTIONS = ['rules', 'seed', 'pool', 'signal', 'maxWork', 'onProgress'];
const DEFAULT_WORK = 600_000_000;
/** The part of the budget that goes to the simpler ideas alone. */
const SIMPLER_SHARE = 0.2;

/** The shapes that look for programs of each idea. */
const SHAPES: Record<Idea, readonly ShapeName[]> = {
  steps: ['plain'],
  procedure: ['route'],
  loop: ['loop', 'helper'],
  parameter: ['repeater'],
  counter: ['rhythm', 'counted'],
  growth: [],
};

export type Settings = CourseOptions & { readonly seed: string; readonly maxWork: number };

export function settingsOf(options: CourseOptions): Settings {
  const { seed = Math.random().toString(36).slice(2, 10), maxWork = DEFAULT_WORK, pool } = options;
  assertArgument(
    typeof seed === 'string' || Number.isFinite(seed),
    'seed must be a string or a number.',
  );
  checkInteger(maxWork, 0, Number.MAX_SAFE_INTEGER, 'maxWork');
  if (pool) checkInteger(pool.size, 1, Infinity, 'pool.size');
  return { ...options, rules: checkRules(options.rules), seed: String(seed), maxWork };
}

/** Runs a task for each item, as many at a time as the pool has threads. A signal or a failure ends it early. */
export async function forEachInPool<T>(
  items: Iterable<T>,
  { pool, signal }: Settings,
  task: (item: T) => Promise<void>,
): Promise<void> {
  // When one loop leaves a generator, it ends for the others too.
  const queue = (function* () {
    yield* items;
  })();
  async function work(): Promise<void> {
    for (const item of queue) if (!signal?.aborted) await task(item);
  }
  await Promise.all(Array.from({ length: pool?.size ?? 1 }, work));
}

/** Each search uses one thread at a time, so that its answer is the same on any machine. */
async function findWinner(
  level: Level,
  settings: Settings,
  options: SearchOptions,
): Promise<Winner | null> {
  const { rules, seed, signal, pool } = settings;
  const thread = pool && { size: 1, run: pool.run.bind(pool) };
  const { source, bytes } = await search(level, { rules, seed, signal, pool: thread, ...options });
  return source === null ? null : { source, bytes, idea: ideaOf(source) };
}

/** With a `target`, the search stops as soon as it has a program that short. */
export async function auditLevel(
  level: Level,
  settings: Settings,
  target?: number,
): Promise<Pick<Audit, 'finding' | 'best'>> {
  const { byteLimit, solution } = level;
  const { rules, maxWork } = settings;
  if (!hasWhitePad(level)) return { finding: 'unmet', best: null };
  const { program } = parseProgram(solution ?? '', {
    dialect: rules === 'hoj' ? 'hoj' : 'standard',
  });
  const own = program && judge(level, program, { rules });
  const from = own?.solved ? solution : undefined;
  const best = await findWinner(level, settings, {
    from,
    target,
    maxWork: maxWork * (1 - SIMPLER_SHARE),
  });

  if (solution && !(own?.solved && own.withinLimit)) return { finding: 'bad-solution', best };
  if (!best || best.bytes > (byteLimit ?? Infinity)) return { finding: 'unmet', best };
  if (byteLimit === null) return { finding: 'no-limit', best };
  if (best.bytes < byteLimit) return { finding: 'beaten', best };

  // The search above keeps only shorter programs, so a simpler one of the same length takes its own.
  const simpler = solution ? IDEAS.slice(0, IDEAS.indexOf(ideaOf(solution))) : [];
  if (simpler.length === 0) return { finding: 'fair', best };
  const shapes = simpler.flatMap((idea) => SHAPES[idea]);
  const rival = await findWinner(level, settings, {
    shapes,
    target: byteLimit,
    maxWork: maxWork * SIMPLER_SHARE,
  });
  if (rival && rival.bytes < byteLimit) return { finding: 'beaten', best: rival };
  const isSimpler = rival?.bytes === byteLimit && simpler.includes(rival.idea);
  return isSimpler ? { finding: 'simpler', best: rival } : { finding: 'fair', best };
}

/** Says of each level whether its limit can be beaten, and by what program. A signal leaves out those not yet done. */
export async function auditPack(
  pack: readonly LevelSetup[],
  options: CourseOptions = {},
): Promise<{ audits: Audit[]; seed: string }> {
  checkOptions(options, COURSE_OPTIONS);
  const settings = settingsOf(options);
  const levels = checkPack(pack);
  const audits = new Map<Level, Audit>();
  await forEachInPool(levels, settings, async (level) => {
    const audit = await auditLevel(level, settings);
    if (settings.signal?.aborted) return;
    audits.set(level, { id: level.id, byteLimit: level.byteLimit, ...audit });
    settings.onProgress?.({ done: audits.size, total: levels.length });
  });
  return { audits: levels.flatMap((level) => audits.get(level) ?? []), seed: settings.seed };
}
