// A progress file is JSON: { format: 'kit/progress', version: 1, data: [entry, ...] }. An entry is
// { area, key, text } or { area, key, base64 }, and holds one stored value exactly as it is stored.
// Each value has its own format and version, so this one need not change when they do.
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { formatNumber } from '../../shell/numbers.js';

export const MAX_MEGABYTES = 200;
const MAX_ENTRIES = 10_000;

export type Entry =
  | { readonly area: 'localStorage'; readonly key: string; readonly value: string }
  | { readonly area: 'indexedDB'; readonly key: string; readonly value: string | Uint8Array };

/** Other sites on the same host share the storage, and their keys are none of ours. */
export const KEY_PREFIX = 'kit/';

const keySchema = v.pipe(v.string(), v.startsWith(KEY_PREFIX), v.maxLength(200));
const textSchema = v.object({
  area: v.picklist(['localStorage', 'indexedDB']),
  key: keySchema,
  text: v.string(),
});
const bytesSchema = v.object({ area: v.literal('indexedDB'), key: keySchema, base64: v.string() });

const codec = versioned(
  'kit/progress',
  1,
  v.pipe(
    v.array(v.unknown()),
    v.maxLength(MAX_ENTRIES, `It has more than ${formatNumber(MAX_ENTRIES)} entries.`),
    v.array(v.lazy((entry) => ('base64' in Object(entry) ? bytesSchema : textSchema))),
  ),
);

export function placeOf({ area, key }: Pick<Entry, 'area' | 'key'>): string {
  return `${area} ${key}`;
}

function toBase64(bytes: Uint8Array): string {
  // A call takes only so many arguments. Pieces of whole triples need no padding between them.
  const size = 3 * 4096;
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    btoa(String.fromCharCode(...bytes.subarray(index * size, (index + 1) * size))),
  ).join('');
}

function fromBase64(base64: string, key: string): Uint8Array {
  try {
    const binary = atob(base64);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch (cause) {
    throw new Error(`Its entry ${key} is not in base64.`, { cause });
  }
}

export function formatProgress(entries: readonly Entry[]): Blob {
  const data = entries.map(({ area, key, value }) =>
    typeof value === 'string'
      ? { area, key, text: value }
      : { area: 'indexedDB' as const, key, base64: toBase64(value) },
  );
  const file = new Blob([codec.format(data)]);
  if (file.size <= MAX_MEGABYTES * 1e6) return file;
  throw new Error(
    `It is larger than the ${MAX_MEGABYTES} MB that can be imported. Save your largest islands as files of their own, and delete them here.`,
  );
}

export function parseProgress(bytes: Uint8Array): Entry[] {
  const places = new Set<string>();
  return codec.parse(new TextDecoder().decode(bytes)).map((entry): Entry => {
    const { key } = entry;
    if (places.has(placeOf(entry))) throw new Error(`It has two entries for ${key}.`);
    places.add(placeOf(entry));
    return 'text' in entry
      ? { area: entry.area, key, value: entry.text }
      : { area: entry.area, key, value: fromBase64(entry.base64, key) };
  });
}
