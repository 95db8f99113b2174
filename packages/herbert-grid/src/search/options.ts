import { MAX_STEPS } from './job/job.js';
import { checkRules } from '../judge/rules.js';
import { assertArgument, checkChoice, checkInteger, checkOptions, isList } from '../validate.js';
import { SHAPE_NAMES } from './schedule/shapes.js';
import type { SearchOptions } from './types.js';

const DEFAULT_SECONDS = 10;
const MAX_THREADS = 1024;
const MAX_SHARDS = 4096;

const NAMES = [
  'rules',
  'maxSeconds',
  'maxWork',
  'target',
  'seed',
  'shapes',
  'shard',
  'pool',
  'signal',
  'onSolution',
  'onProgress',
  'counting',
  'from',
  'template',
  'maxSteps',
  'state',
  'onState',
];

type Defaulted = 'rules' | 'counting' | 'maxSeconds' | 'maxWork' | 'target' | 'shapes' | 'shard';

/** The options, checked and with the defaults filled in. */
export type Settings = SearchOptions &
  Required<Pick<SearchOptions, Defaulted>> & { seed: string; maxSteps: number };

export function settingsOf(options: SearchOptions): Settings {
  checkOptions(options, NAMES);
  const {
    maxWork = Infinity,
    maxSeconds = options.maxWork === undefined ? DEFAULT_SECONDS : Infinity,
    target = 0,
    counting = 'standard',
    maxSteps = MAX_STEPS,
    seed = Math.random().toString(36).slice(2, 10),
    shapes = SHAPE_NAMES,
    shard = { index: 1, count: 1 },
    pool,
  } = options;

  for (const [name, budget] of Object.entries({ maxSeconds, maxWork })) {
    assertArgument(
      typeof budget === 'number' && budget >= 0,
      `${name} must be a number from 0 up.`,
    );
  }
  checkInteger(target, 0, Number.MAX_SAFE_INTEGER, 'target');
  assertArgument(
    typeof seed === 'string' || Number.isFinite(seed),
    'seed must be a string or a number.',
  );
  assertArgument(isList(shapes), 'shapes must be an array of names.');
  for (const name of shapes) checkChoice(name, SHAPE_NAMES, 'A shape');
  assertArgument(Object(shard) === shard, 'shard must be { index, count }.');
  checkInteger(
    shard.index,
    1,
    checkInteger(shard.count, 1, MAX_SHARDS, 'shard.count'),
    'shard.index',
  );
  if (pool !== undefined) {
    assertArgument(
      Object(pool) === pool && typeof pool.run === 'function',
      'pool must be { size, run }.',
    );
    checkInteger(pool.size, 1, MAX_THREADS, 'pool.size');
  }
  checkChoice(counting, ['standard', 'golf'], 'counting');
  checkInteger(maxSteps, 1, MAX_STEPS, 'maxSteps');
  if (options.template !== undefined) {
    assertArgument(typeof options.template === 'string', 'template must be a string.');
    assertArgument(
      options.from === undefined && options.shapes === undefined,
      'template cannot be combined with from or shapes.',
    );
  }
  const rules = checkRules(options.rules);
  return {
    ...options,
    rules,
    counting,
    maxSteps,
    maxSeconds,
    maxWork,
    target,
    seed: String(seed),
    shapes,
    shard,
  };
}
