// A snapshot, version 3. `count` and `block` are as in engine/codec.ts.
//
//   one line of JSON   { "format": "kit/island-snapshot", "version": 3, seed, tick, custom, config, tally }
//   block              the terrain codes, a byte a cell
//   a block a cell     in reading order, as in engine/codec.ts
//   2 x int32          `hashBytes` of all that comes before
//
// `custom` names the species that had a user's class, and `tally` is the last tick's statistics.
// An island with interventions adds its whole `scenario`, and their `outcome` in the last tick.
// `note` is the caller's own text, if it gave any.
// Versions 1 and 2 have the same layout, and config/migrate.ts updates their `config`.
// Nothing in it depends on the workers, and nothing in it is ever run.
import * as v from 'valibot';
import { badArgument } from '../arguments.js';
import { ByteReader, ByteWriter, damaged, hashBytes } from '../engine/bytes.js';
import type { Tally } from '../engine/tally.js';
import { IslandError } from '../error.js';
import { messageOf } from '../format-message.js';
import type { Outcome } from './stats.js';

const FORMAT = 'kit/island-snapshot';
const VERSION = 3;
const OPENING = /^\{"format":"kit\/island-snapshot","version":(\d{1,9}),/;
const NEWLINE = 10;
const HASH_BYTES = 8;

/** What a snapshot says about its island. */
export interface SnapshotHeader {
  readonly seed: string;
  readonly tick: number;
  readonly custom: readonly string[];
  readonly config: object;
  readonly tally: Tally;
  readonly scenario?: readonly unknown[];
  readonly outcome?: Outcome;
  readonly note?: string;
}

/** A snapshot whose frame is sound. The partitions check their own cells. */
export interface OpenSnapshot extends SnapshotHeader {
  readonly version: number;
  readonly terrain: Uint8Array;
  /** The bytes of the next `count` cells. */
  readonly takeCells: (count: number) => Uint8Array;
}

/** Joins the partitions' bytes into a snapshot. */
export function writeSnapshot(
  header: SnapshotHeader,
  terrain: Uint8Array,
  partitions: readonly Uint8Array[],
): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter();
  const line = JSON.stringify({ format: FORMAT, version: VERSION, ...header });
  out.raw(new TextEncoder().encode(`${line}\n`));
  out.block(terrain);
  for (const partition of partitions) out.raw(partition);
  for (const word of hashBytes(out.view())) out.word(word);
  return out.copy();
}

function readVersion(bytes: Uint8Array): number {
  const version = OPENING.exec(new TextDecoder().decode(bytes.subarray(0, 64)))?.[1];
  if (Number(version) >= 1 && Number(version) <= VERSION) return Number(version);
  const message =
    version === undefined
      ? messageOf('not-a-snapshot', { empty: bytes.length === 0 })
      : messageOf('newer-snapshot', { version: Number(version), limit: VERSION });
  throw new IslandError('invalid-snapshot', message);
}

function readHeader(line: Uint8Array): SnapshotHeader {
  const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const counts = v.array(count);
  const schema = v.object({
    seed: v.string(),
    tick: count,
    custom: v.array(v.string()),
    config: v.looseObject({}),
    tally: v.object({
      population: counts,
      births: counts,
      starved: counts,
      aged: counts,
      other: v.optional(counts, []),
      moves: counts,
      attempts: counts,
      kills: counts,
      plantGrams: counts,
    }),
    scenario: v.optional(v.array(v.unknown())),
    outcome: v.optional(v.object({ added: counts, removed: counts, unplaced: counts })),
    note: v.optional(v.string()),
  });
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(line)), { abortEarly: true });
  } catch {
    throw damaged('its first line cannot be read');
  }
}

/** Checks a snapshot's version and checksum, and reads its header. */
export function openSnapshot(source: unknown): OpenSnapshot {
  const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  if (!(bytes instanceof Uint8Array)) throw badArgument('A snapshot', 'a Uint8Array', source);
  const version = readVersion(bytes);
  const content = bytes.subarray(0, -HASH_BYTES);
  const stored = new ByteReader(bytes.subarray(-HASH_BYTES));
  if (!hashBytes(content).every((word) => word === stored.word() >>> 0)) {
    throw damaged('its checksum is wrong, so it was cut short or changed');
  }
  const lineEnd = content.indexOf(NEWLINE) + 1;
  const header = readHeader(content.subarray(0, lineEnd));
  const body = content.subarray(lineEnd);
  const input = new ByteReader(body);
  // Copies, here and below: a view would drag the whole snapshot along to every worker.
  const terrain = new Uint8Array(input.block());
  let left = terrain.length;
  const takeCells = (count: number): Uint8Array => {
    const start = input.at;
    for (let i = 0; i < count; i++) input.block();
    left -= count;
    if (left === 0 && !input.done) throw damaged('it goes on after the last cell');
    return new Uint8Array(body.subarray(start, input.at));
  };
  return { ...header, version, terrain, takeCells };
}

/** The `note` that `Island.snapshot` was given. It makes no island, and needs no custom species. */
export function readSnapshotNote(snapshot: Uint8Array | ArrayBuffer): string | undefined {
  return openSnapshot(snapshot).note;
}
