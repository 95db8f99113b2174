// A checkpoint, version 3, is what the page stores and what Save hands out. It is the library's
// snapshot, so the island command resumes it, with this JSON as its note:
//
//   { "format": "kit/island-checkpoint", "version": 3, "data": { name, lesson, source, history } }
//
// `lesson` is the folder of its lesson and `source` the code of its species, if it has them.
// `history` is what `RunHistory.pack` gave, with null for NaN. Version 2 had no `source`.
import { readSnapshotNote, type Island, type RunHistory } from '@kit/island-sim';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { WOLF_SHEEP_1_1 } from '../lessons.js';

export const FORMAT = 'kit/island-checkpoint';

/** A snapshot from the island command has none of the optional parts. */
export interface Checkpoint {
  readonly snapshot: Uint8Array;
  readonly name?: string;
  readonly lesson?: string;
  readonly source?: string;
  readonly history?: Float64Array;
}

const schema = v.object({
  name: v.string(),
  lesson: v.optional(v.string()),
  source: v.optional(v.string()),
  history: v.array(v.nullable(v.number())),
});
const version2 = v.pipe(
  schema,
  v.transform((old) => (old.lesson === 'wolf-sheep' ? { ...old, source: WOLF_SHEEP_1_1 } : old)),
);
const note = versioned(FORMAT, 3, schema, { 2: version2 });

export function formatCheckpoint(
  island: Island,
  history: RunHistory,
  about: { readonly name: string; readonly lesson?: string; readonly source?: string },
): Promise<Uint8Array<ArrayBuffer>> {
  return island.snapshot({ note: note.format({ ...about, history: Array.from(history.pack()) }) });
}

export function parseCheckpoint(snapshot: Uint8Array): Checkpoint {
  const text = readSnapshotNote(snapshot);
  // Another app's note is none of our business.
  if (!text?.startsWith(`{"format":"${FORMAT}"`)) return { snapshot };
  const { history, ...about } = note.parse(text);
  return { snapshot, ...about, history: Float64Array.from(history, (value) => value ?? NaN) };
}
