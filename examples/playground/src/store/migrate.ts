// Turns what releases 1.0 and 1.1 stored or exported into records. They kept one value under each
// key, in localStorage or, for the island, in the IndexedDB database `kit-island`. Only the outer
// form is read here: each page checks the rest of a record as it opens it.
import * as v from 'valibot';
import { parseData, versioned } from '../shell/codec.js';
import type { RecordWithBytes } from './records.js';

export type OldData = ReadonlyMap<string, string | Uint8Array>;
type Found = Omit<RecordWithBytes, 'id' | 'time'>;

/** The kind of record that keeps an unreadable entry as its bytes, with the reason as its value. */
export const UNREADABLE = 'unreadable';

/** Settings stay in localStorage, under the keys that they always had. */
export function isSetting(key: string): boolean {
  return /^kit\/(theme|herbert-session|bulls\/settings|island-(view|bookmark|draft))$/.test(key);
}

/** Other sites on the same host share the storage, so only these keys are taken over. */
export function isOldWork(key: string): boolean {
  return /^kit\/(herbert-(levels|progress)$|bulls\/\d-of-|island-(card|checkpoint))/.test(key);
}

/** Two FNV-1a hashes with different primes, as one id. */
function hash(...parts: (string | Uint8Array)[]): string {
  let [a, b] = [0x811c9dc5, 0x811c9dc5];
  for (const part of parts) {
    for (const byte of typeof part === 'string' ? new TextEncoder().encode(part) : part) {
      a = Math.imul(a ^ byte, 0x01000193);
      b = Math.imul(b ^ byte, 0x5bd1e995);
    }
  }
  return `${a >>> 0}-${b >>> 0}`;
}

function envelopeOf<T>(data: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, { data: T }> {
  return v.pipe(v.string(), v.parseJson(), v.object({ data }));
}

function readLevels(text: string): Found[] {
  const schema = v.array(v.object({ id: v.string(), level: v.unknown() }));
  return versioned('kit/herbert-levels', 1, schema)
    .parse(text)
    .map(({ id, level }, order) => ({ kind: 'herbert/level', key: id, value: { level, order } }));
}

function readPrograms(text: string): Found[] {
  const wins = v.array(v.looseObject({}));
  const schema = v.record(v.string(), v.looseObject({ best: wins, found: wins }));
  const levels = versioned('kit/herbert-progress', 2, schema, { 1: schema }).parse(text);
  return Object.entries(levels).flatMap(([level, { best, found, ...draft }]) => [
    ...(draft.draft === '' ? [] : [{ kind: 'herbert/draft', key: level, value: draft }]),
    ...Object.entries({ player: best, search: found }).flatMap(([by, list]) =>
      list.map((win) => {
        const value = { ...win, level, by };
        return { kind: 'herbert/win', key: hash(JSON.stringify(value)), value, isResult: true };
      }),
    ),
  ]);
}

function readGame(key: string, text: string, old: OldData): Found {
  const fields = v.looseObject({ status: v.optional(v.string()), date: v.nullish(v.string()) });
  const { status = 'playing', date } = parseData(v.pipe(v.string(), v.parseJson(), fields), text);
  const isResult = status !== 'playing';
  const entry = v.safeParse(envelopeOf(v.array(v.string())), old.get(`${key}/entry`));
  const value = {
    saved: text,
    entry: entry.success ? entry.output.data : [],
    isInTotals: isResult && old.has(`${key}/statistics`),
  };
  return { kind: key.slice('kit/'.length), key: date ?? hash(text), value, isResult };
}

function readRun(key: string, bytes: Uint8Array, old: OldData): Found {
  const card = v.object({ name: v.string(), about: v.string(), tick: v.number() });
  const marked = v.object({ ...card.entries, deletedAt: v.optional(v.number()) });
  const run = key.slice('kit/island-checkpoint/'.length);
  const found = v.safeParse(envelopeOf(marked), old.get(`kit/island-card/${run}`));
  // A card only describes its run, so a missing or damaged one must not hide it.
  const { deletedAt, ...value } = found.success
    ? found.output.data
    : { name: 'My island', about: 'From an earlier release', tick: 0, deletedAt: undefined };
  const deleted = deletedAt === undefined ? undefined : `The run “${value.name}”`;
  return { kind: 'island/run', key: run || readRunId(bytes), value, bytes, deleted };
}

/** Release 1.0 kept one island, whose first line names it. */
function readRunId(bytes: Uint8Array): string {
  const header = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(10) + 1));
  return versioned('kit/island-checkpoint', 1, v.object({ run: v.string() })).parse(header).run;
}

function read(key: string, content: string | Uint8Array, old: OldData): Found[] {
  if (typeof content !== 'string') {
    const { deleted, ...run } = readRun(key, content, old);
    return deleted ? [run, { kind: run.kind, key: run.key, value: null, deleted }] : [run];
  }
  if (key === 'kit/herbert-levels') return readLevels(content);
  if (key === 'kit/herbert-progress') return readPrograms(content);
  if (/^kit\/bulls\/.+\/statistics$/.test(key)) {
    // Both kinds of totals get the key of the daily ones, which tells that they belong together.
    const days = hash(old.get(key.replace('/practice/', '/')) ?? '');
    return [{ kind: key.slice('kit/'.length), key: days, value: content, isResult: true }];
  }
  if (/^kit\/bulls\/[^/]+\/[^/]+$/.test(key)) return [readGame(key, content, old)];
  // These are read with their run or their game.
  if (/^kit\/(island-card\/|bulls\/.+\/(entry|held)$)/.test(key)) return [];
  throw new Error('No page has such data.');
}

/**
 * The records for all but the settings. An id follows from the content, so migrating the same data
 * twice adds nothing, and a migration that was cut off can simply be run again.
 */
export function migrate(old: OldData, time: number): RecordWithBytes[] {
  const found = [...old].flatMap(([key, content]): Found[] => {
    try {
      return isSetting(key) ? [] : read(key, content, old);
    } catch (error) {
      const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
      return [{ kind: UNREADABLE, key, value: (error as Error).message, bytes }];
    }
  });
  return found.map(({ bytes, ...fields }) => ({
    ...fields,
    ...(bytes && { bytes }),
    id: hash(JSON.stringify(fields), bytes ?? ''),
    time: fields.deleted ? time + 1 : time,
  }));
}
