// What an import must know of the pages' data: its names, and how two collections become one.
import { formatStatistics, parseStatistics, type Statistics } from '@kit/bulls-solver/game';
import { listLevels } from '@kit/herbert-grid/levels';
import { levelsCodec, progressCodec } from '../../herbert/state/formats.js';
import type { OwnLevel, Progress, Win, Work } from '../../herbert/state/formats.js';
import { CARD, CHECKPOINT, readCard } from '../../island/run/card.js';
import type { Codec } from '../../shell/codec.js';
import type { Entry } from './file.js';

/** Picks one of two states of the thing with that name. */
export type Choose = <T>(name: string, ours: T, theirs: T) => T;
type Join<T> = (ours: T, theirs: T, choose: Choose) => T;
type Joiner = (ours: string | undefined, theirs: string, choose: Choose) => string;

const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** All the items of both lists. `settle` gets those that share a key and differ. */
function union<T>(
  ours: readonly T[],
  theirs: readonly T[],
  keyOf: (item: T) => string,
  settle: (ours: T, theirs: T) => T,
): T[] {
  const all = new Map(ours.map((item) => [keyOf(item), item]));
  for (const item of theirs) {
    const own = all.get(keyOf(item)) ?? item;
    all.set(keyOf(item), isEqual(own, item) ? own : settle(own, item));
  }
  return [...all.values()];
}

function unionOfRecords<T>(
  ours: Partial<Record<string, T>>,
  theirs: Partial<Record<string, T>>,
  settle: (key: string, ours: T, theirs: T) => T,
): Record<string, T> {
  const entries = (record: object): [string, T][] => Object.entries(record) as [string, T][];
  return Object.fromEntries(
    union(
      entries(ours),
      entries(theirs),
      ([key]) => key,
      ([key, a], [, b]): [string, T] => [key, settle(key, a, b)],
    ),
  );
}

const joinLevels: Join<readonly OwnLevel[]> = (ours, theirs, choose) =>
  union(
    ours,
    theirs,
    ({ id }) => id,
    (a, b) => choose(`the level “${a.level.title ?? 'Untitled level'}”`, a, b),
  );

function joinWins(ours: Win[], theirs: Win[]): Win[] {
  return union(
    ours,
    theirs,
    ({ source }) => source,
    (own) => own,
  );
}

const joinPrograms: Join<Progress> = (ours, theirs, choose) =>
  unionOfRecords<Work>(ours, theirs, (id, a, b) => {
    const title = listLevels().find((level) => level.id === id)?.title ?? 'a level of your own';
    const isClash = a.draft !== b.draft && a.draft !== '' && b.draft !== '';
    const drafted = isClash ? choose(`the draft for ${title}`, a, b) : a.draft ? a : b;
    return { ...drafted, best: joinWins(a.best, b.best), found: joinWins(a.found, b.found) };
  });

const joinStatistics: Join<Statistics> = (ours, theirs, choose) => ({
  ...ours,
  days: unionOfRecords(ours.days, theirs.days, (date, a, b) =>
    choose(`the daily result of ${date}`, a, b),
  ),
});

function joiner<T>({ parse, format }: Codec<T>, join: Join<T>): Joiner {
  return (ours, theirs, choose) => {
    const incoming = parse(theirs);
    if (ours === undefined) return theirs;
    let own: T;
    try {
      own = parse(ours);
    } catch {
      return choose('some data that this browser cannot read', ours, theirs);
    }
    const joined = format(join(own, incoming, choose));
    return joined === format(own) ? ours : joined;
  };
}

/** For a key that holds a collection, the function that joins two of them. */
export function joinerFor(key: string): Joiner | undefined {
  if (key === 'kit/herbert-levels') return joiner(levelsCodec, joinLevels);
  if (key === 'kit/herbert-progress') return joiner(progressCodec, joinPrograms);
  if (!/^kit\/bulls\/[^/]+\/statistics$/.test(key)) return undefined;
  return joiner({ parse: parseStatistics, format: formatStatistics }, joinStatistics);
}

/** Settings, and the place where a page was left, are not worth a question. */
export function isSetting(key: string): boolean {
  return /[-/](theme|session|settings|view|bookmark|held)$/.test(key);
}

function runOf(key: string): string | undefined {
  const prefix = [CARD, CHECKPOINT].find((start) => key.startsWith(start));
  return prefix && key.slice(prefix.length);
}

/** A deleted run is stored for a while longer. It must not stand in the way of its own backup. */
export function withoutDeletedRuns(entries: readonly Entry[]): Entry[] {
  const deleted = entries
    .filter(({ key, value }) => key.startsWith(CARD) && readCard('', value).deletedAt)
    .map(({ key }) => runOf(key));
  return entries.filter(({ key }) => !deleted.includes(runOf(key)));
}

const NAMES: Partial<Record<string, string>> = {
  'kit/herbert-levels': 'the Herbert levels',
  'kit/herbert-progress': 'the Herbert programs',
  'kit/island-draft': 'the settings for a new island',
  [CHECKPOINT.slice(0, -1)]: 'the island',
};

/** What a player would call the entry under `key`, which is one of `entries`. */
export function describe(key: string, entries: readonly Entry[]): string {
  const run = runOf(key);
  if (run !== undefined) {
    const card = entries.find((entry) => entry.key === CARD + run);
    return `the island “${readCard(run, card?.value).name}”`;
  }
  const [, rules, part] = /^kit\/bulls\/([^/]+)\/([^/]+)/.exec(key) ?? [];
  if (!rules) return NAMES[key] ?? key;
  const mode = part === 'guesser' ? 'Guess mine' : part.replace('statistics', 'daily');
  const thing = `${mode} ${key.endsWith('/statistics') ? 'statistics' : 'game'}`;
  return `the ${thing} with ${rules.replaceAll('-', ' ')}`;
}
