// A search's saved state. Version 1 is the JSON of `SearchState`. `problem` and `best` can be read by
// every later release; `progress` only by one with the same `METHODS_VERSION`, and others start the
// methods afresh from `best`.

import { herbertError } from '../error.js';
import type { Problem } from './job/job.js';
import type { Candidate } from './job/near-misses.js';
import type { ShapeName } from './job/shape.js';
import type { SavedLane } from './schedule/schedule.js';

const FORMAT = 'herbert-search';
const VERSION = 1;
/** Raise this when a method's memory, or the order in which it tries programs, changes. */
const METHODS_VERSION = 3;

/** Where a search has got to, as plain data. Store it as JSON, and give it back as `state`. */
export interface SearchState {
  readonly format: 'herbert-search';
  readonly version: number;
  /** What the search is of. Another search refuses this state. */
  readonly problem: Readonly<Record<string, string>>;
  readonly seed: string;
  readonly best: { readonly source: string; readonly shape: ShapeName } | null;
  /** Private to the package. */
  readonly progress: string;
  readonly checksum: number;
}

interface Progress {
  readonly parts: number;
  readonly lanes: readonly SavedLane[];
  readonly nearMisses: readonly Candidate[];
}

export interface Checkpoint extends Pick<SearchState, 'seed' | 'best'> {
  readonly progress: Progress | undefined;
}

interface Subject extends Problem {
  readonly shard: { readonly index: number; readonly count: number };
}

/** FNV-1a. */
function hash(...values: unknown[]): number {
  const text = JSON.stringify(values);
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}

function describe({
  level,
  rules,
  counting,
  maxSteps,
  shard,
  template,
}: Subject): SearchState['problem'] {
  const { x, y, heading } = level.start;
  return {
    level: hash(level.rows, x, y, heading).toString(16),
    rules,
    counting,
    maxSteps: String(maxSteps),
    shard: `${shard.index}/${shard.count}`,
    ...(template && { template: template.source }),
  };
}

const checksumOf = ({ seed, best, progress }: Partial<SearchState>): number =>
  hash(seed, best?.source, best?.shape, progress);

export function saveState(subject: Subject, { seed, best, progress }: Checkpoint): SearchState {
  const content = {
    seed,
    best,
    progress: JSON.stringify({ methods: METHODS_VERSION, ...progress }),
  };
  const problem = describe(subject);
  return { format: FORMAT, version: VERSION, problem, ...content, checksum: checksumOf(content) };
}

export function loadState(subject: Subject, state: SearchState): Checkpoint {
  const given = Object(state) as Partial<SearchState>;
  const { format, version } = given;
  if (format !== FORMAT || typeof version !== 'number') {
    throw herbertError('invalid-argument', 'not-a-state', {});
  }
  if (version > VERSION) throw herbertError('invalid-argument', 'newer-state', { version });
  if (given.checksum !== checksumOf(given))
    throw herbertError('invalid-argument', 'damaged-state', {});
  const problem = describe(subject);
  for (const option of Object.keys({ ...problem, ...given.problem })) {
    if (given.problem?.[option] !== problem[option])
      throw herbertError('invalid-argument', 'other-state', { option });
  }
  const { methods, ...progress } = JSON.parse(state.progress) as Progress & { methods: number };
  return {
    seed: state.seed,
    best: state.best,
    progress: methods === METHODS_VERSION ? progress : undefined,
  };
}
