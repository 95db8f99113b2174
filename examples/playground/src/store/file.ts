// A progress file is JSON: { format: 'kit/progress', version: 2, data: { records, settings } }.
// The records are those of `records.ts`, with any bytes in base64. `settings` has the stored text
// of each setting under its key.
//
// In version 1, `data` is a list of { area, key, text } or { area, key, base64 }: the values that
// `migrate.ts` reads.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { versioned } from '../shell/codec.js';
import { isSetting, migrate } from './migrate.js';
import type { RecordWithBytes } from './records.js';

export const MAX_MEGABYTES = 200;
/** The year 3000. A time far beyond it could not be shown, nor followed by a later one. */
const MAX_TIME = 32_503_680_000_000;

export interface Progress {
  readonly records: readonly RecordWithBytes[];
  readonly settings: Readonly<Record<string, string>>;
}

const name = v.pipe(v.string(), v.maxLength(200));
const bytes = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return fromBase64(dataset.value);
    } catch {
      addIssue({ message: 'It is not in base64.' });
      return NEVER;
    }
  }),
);

const version2 = v.object({
  records: v.array(
    v.object({
      id: name,
      kind: name,
      key: name,
      time: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TIME)),
      value: v.unknown(),
      isResult: v.optional(v.boolean()),
      bytes: v.optional(bytes),
    }),
  ),
  settings: v.record(v.pipe(v.string(), v.check(isSetting, 'It is no setting.')), v.string()),
});

const version1 = v.pipe(
  v.array(v.object({ key: name, text: v.optional(v.string(), ''), base64: v.optional(bytes) })),
  v.transform((entries) => ({
    // The file has no dates, so what it holds counts as older than the browser's own.
    records: migrate(new Map(entries.map(({ key, text, base64 }) => [key, base64 ?? text])), 0),
    settings: Object.fromEntries(
      entries.filter(({ key }) => isSetting(key)).map(({ key, text }) => [key, text]),
    ),
  })),
  // A run that was deleted in that browser comes back, as an import never deletes.
  v.transform((all) => ({ ...all, records: all.records.filter(({ deleted }) => !deleted) })),
);

export function formatProgress({ records, settings }: Progress): Blob {
  const data = records.map((record) => ({
    ...record,
    bytes: record.bytes && toBase64(record.bytes),
  }));
  const file = { format: 'kit/progress', version: 2, data: { records: data, settings } };
  const blob = new Blob([JSON.stringify(file)]);
  if (blob.size <= MAX_MEGABYTES * 1e6) return blob;
  throw new Error(
    `It is larger than the ${MAX_MEGABYTES} MB that can be imported. Save your largest islands as files of their own, and delete them here.`,
  );
}

export function parseProgress(file: Uint8Array): Progress {
  return versioned<Progress>('kit/progress', 2, version2, { 1: version1 }).parse(
    legacyHookDecode(file),
  );
}
