// A checkpoint, version 2, is what the page stores and what Save hands out. It is the library's
// snapshot, so the island command resumes it, with this JSON as its note:
//
//   { "format": "kit/island-checkpoint", "version": 2, "data": { name, lesson, history } }
//
// `lesson` is the folder of the lesson, if any, and `history` is what `RunHistory.pack` gave.
import { readSnapshotNote, type Island, type RunHistory } from '@kit/island-sim';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';

export const FORMAT = 'kit/island-checkpoint';

/** A snapshot from the island command has none of the optional parts. */
export interface Checkpoint {
  readonly snapshot: Uint8Array;
  readonly name?: string;
  readonly lesson?: string;
  readonly history?: Float64Array;
}

const note = versioned(
  FORMAT,
  2,
  v.object({ name: v.string(), lesson: v.optional(v.string()), history: v.array(v.number()) }),
);

export function formatCheckpoint(
  island: Island,
  history: RunHistory,
  about: { readonly name: string; readonly lesson?: string },
): Promise<Uint8Array<ArrayBuffer>> {
  return island.snapshot({ note: note.format({ ...about, history: Array.from(history.pack()) }) });
}

export function parseCheckpoint(snapshot: Uint8Array): Checkpoint {
  const text = readSnapshotNote(snapshot);
  // Another app's note is none of our business.
  if (!text?.startsWith(`{"format":"${FORMAT}"`)) return { snapshot };
  const { history, ...about } = note.parse(text);
  return { snapshot, ...about, history: Float64Array.from(history) };
}
