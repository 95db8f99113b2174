// Every run is a record: a card for the list of runs, with the checkpoint as its bytes.
import * as v from 'valibot';
import { collection, store } from '../../store/browser.js';
import type { StoredRecord } from '../../store/records.js';
import { parseCheckpointV1 } from './checkpoint-v1.js';
import { FORMAT, parseCheckpoint, type Checkpoint } from './checkpoint.js';

export const MAX_NAME_LENGTH = 60;

const cardSchema = v.object({ name: v.string(), about: v.string(), tick: v.number() });

export const savedRuns = collection({ name: 'island/run', schema: cardSchema });

export type KeptRun = NonNullable<typeof savedRuns.newest>;

/** `wanted`, with a number if a run other than `run` has that name. */
export function freeName(wanted: string, run?: string): string {
  const taken = savedRuns.all.peek().flatMap(({ key, data }) => (key === run ? [] : [data.name]));
  const stem = wanted.trim().slice(0, MAX_NAME_LENGTH);
  let name = stem;
  for (let n = 2; taken.includes(name); n++) name = `${stem} ${n}`;
  return name;
}

export async function readCheckpoint(record: StoredRecord): Promise<Checkpoint> {
  const bytes = await store.readBytes(record);
  // The first release's checkpoint starts with a header of its own, and later ones with a snapshot's.
  const isFirst = new TextDecoder().decode(bytes.subarray(0, 40)).includes(FORMAT);
  return isFirst ? parseCheckpointV1(bytes) : parseCheckpoint(bytes);
}
