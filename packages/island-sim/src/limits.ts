import { refusal, type ErrorPlace } from './error.js';
import type { MessageKey, ValuesOf } from './format-message.js';

/** The largest island that is accepted. Anything larger is refused before it is allocated. */
export const LIMITS = Object.freeze({
  /** Width times height. */
  cells: 250_000,
  /** Cells times species: every cell keeps a list for each species. */
  herds: 4_000_000,
  /** Animals at the start, and alive at the end of any tick. */
  animals: 10_000_000,
  /** The young born in one tick to species that have an `inherit` method. */
  inheritingBirths: 500_000,
  /** Species, built in and added. */
  species: 64,
  /** Kinds of plant. */
  plantKinds: 16,
  /** A species' `maxPerCell`. */
  perCell: 10_000,
  /** Workers of one island. */
  workers: 256,
  /** Levels of nesting in an animal's `state`. */
  stateDepth: 32,
  /** Lists and objects in one `state`. */
  stateParts: 100_000,
  /** The size of a config, a map or a scenario. */
  fileBytes: 2_000_000,
  /** The keys and items of a config or a scenario, counted by their punctuation. */
  configItems: 20_000,
  /** Mixes of settings in a sweep. */
  sweepMixes: 10_000,
  /** Runs in a sweep: mixes times seeds. */
  sweepRuns: 1_000_000,
  /** The names in a sweep's `series` times its ticks. */
  seriesValues: 500_000,
  /** One row of a sweep, as text. */
  rowBytes: 16_000_000,
  /** A file of a sweep's rows that is written, or read whole. */
  outputBytes: 100_000_000,
  /** The entries of a scenario, with those that `intervene` added. */
  scenarioEntries: 2000,
  /** Areas of one island that have settings of their own at the same time. */
  zones: 64,
  /** The ticks that a `RunHistory` keeps before it thins the older ones. */
  historyTicks: 4000,
} as const);

/** Refuses a `count` above its `limit`. The message for `key` is given both. */
export function checkLimit<Key extends MessageKey>(
  key: Key,
  count: number,
  limit: number,
  { path, ...values }: Omit<ValuesOf<Key>, 'count' | 'limit'> & ErrorPlace = {} as never,
): void {
  if (count <= limit) return;
  throw refusal(
    'too-large',
    key,
    { ...values, count, limit } as ValuesOf<Key>,
    path ? { path } : {},
  );
}
