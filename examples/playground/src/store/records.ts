// What the playground stores, and the rule by which old versions are thinned.

/** One version of one thing, such as a level, a program, a game or a run. It never changes. */
export interface StoredRecord {
  readonly id: string;
  /** `kind` and `key` name the thing. Its newest record is its current version. */
  readonly kind: string;
  readonly key: string;
  /** In milliseconds. It is later than that of every record that its tab knew. */
  readonly time: number;
  /** JSON, in the form that the collection of its kind describes. */
  readonly value: unknown;
  /** Set on a best program or a finished game, which is never thinned. */
  readonly isResult?: boolean;
  /** Whether bytes go with it. They are read only on demand. */
  readonly hasBytes?: boolean;
  /** Set on the mark that deletes a thing: what the player would call that thing. */
  readonly deleted?: string;
}

export interface RecordWithBytes extends StoredRecord {
  readonly bytes?: Uint8Array;
}

const DAY = 86_400_000;
const RECENT_DAYS = 7;
const NEWEST_KEPT = 20;
export const DELETED_DAYS = 30;

export function drawId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function newestFirst(a: StoredRecord, b: StoredRecord): number {
  return b.time - a.time || (a.id < b.id ? 1 : -1);
}

/** The records of each thing, in the order given. */
export function groupByThing(records: readonly StoredRecord[]): StoredRecord[][] {
  const things = new Map<string, StoredRecord[]>();
  for (const record of records) {
    const name = `${record.kind} ${record.key}`;
    const versions = things.get(name) ?? [];
    versions.push(record);
    things.set(name, versions);
  }
  return [...things.values()];
}

/**
 * The ids of the records that may go. A thing keeps all its versions of the last week, its newest
 * 20, and the last of each day. A deleted thing goes after 30 days. A result never goes.
 */
export function findThinnable(records: readonly StoredRecord[], now: number): string[] {
  const dayOf = ({ time }: StoredRecord): number => Math.floor(time / DAY);
  return groupByThing(records.toSorted(newestFirst)).flatMap((versions) => {
    const [newest] = versions;
    const hasExpired = newest.deleted !== undefined && now - newest.time > DELETED_DAYS * DAY;
    if (hasExpired && !versions.some(({ isResult }) => isResult)) {
      return versions.map(({ id }) => id);
    }
    const mayGo = (record: StoredRecord, index: number): boolean =>
      index >= NEWEST_KEPT &&
      !record.isResult &&
      now - record.time > RECENT_DAYS * DAY &&
      dayOf(record) === dayOf(versions[index - 1]);
    return versions.filter(mayGo).map(({ id }) => id);
  });
}
