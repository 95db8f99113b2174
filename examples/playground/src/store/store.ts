// One tab's view of the records. Work is safe because no record is ever written over: tabs and
// imports only add to one set, so the order in which they do it does not matter.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { drawId, findThinnable, groupByThing, newestFirst } from './records.js';
import type { RecordWithBytes, StoredRecord } from './records.js';

export interface Change {
  readonly added: readonly StoredRecord[];
  readonly dropped: readonly string[];
}

export interface Disk {
  readAll(): Promise<StoredRecord[]>;
  readBytes(id: string): Promise<Uint8Array | undefined>;
  /** Does all of it, or none. */
  write(change: Change, bytes: ReadonlyMap<string, Uint8Array | undefined>): Promise<void>;
}

export interface Environment {
  readonly disk: Disk;
  readonly now: () => number;
  /** Should pass the change to `apply` in the other tabs. */
  readonly onSaved: (change: Change) => void;
  readonly onUnsaved: (error: unknown) => void;
  readonly onUnreadable: (record: StoredRecord, error: unknown) => void;
}

function withoutBytes({ bytes, ...record }: RecordWithBytes): StoredRecord {
  return bytes ? { ...record, hasBytes: true } : record;
}

export class Store {
  /** Newest first. */
  readonly #records = signal<readonly StoredRecord[]>([]);
  /** The ids and bytes of the records that the disk has not taken, or not yet. */
  readonly #unsaved = new Map<string, Uint8Array | undefined>();

  constructor(readonly environment: Environment) {}

  /** Each deleted thing's mark, and the version that it had. */
  readonly deleted = computed(() =>
    groupByThing(this.#records.value).flatMap((versions) => {
      const [mark] = versions;
      const last = versions.find(({ deleted }) => deleted === undefined);
      return last && last !== mark ? [{ mark, last }] : [];
    }),
  );

  /** The records of one kind. The signal stays as it is while other kinds change. */
  select(kind: string): ReadonlySignal<readonly StoredRecord[]> {
    let last: readonly StoredRecord[] = [];
    return computed(() => {
      const next = this.#records.value.filter((record) => record.kind === kind);
      if (next.length !== last.length || next.some((record, i) => record !== last[i])) last = next;
      return last;
    });
  }

  /** Shows a change, this tab's or another's. */
  apply({ added, dropped }: Change): void {
    const gone = new Set([...dropped, ...added.map(({ id }) => id)]);
    const kept = this.#records.peek().filter(({ id }) => !gone.has(id));
    this.#records.value = [...added, ...kept].sort(newestFirst);
  }

  /** Catches up with the disk, as the page loads or wakes. */
  async load(): Promise<void> {
    const known = new Set(this.#records.peek().map(({ id }) => id));
    const saved = [...known].filter((id) => !this.#unsaved.has(id));
    const records = await this.environment.disk.readAll();
    const found = new Set(records.map(({ id }) => id));
    const added = records.filter(({ id }) => !known.has(id));
    this.apply({ added, dropped: saved.filter((id) => !found.has(id)) });
  }

  /** A record that is newer than all that this tab knows, even if the clock was set back. */
  stamp(fields: Omit<RecordWithBytes, 'id' | 'time'>): RecordWithBytes {
    const time = Math.max(this.environment.now(), (this.#records.peek().at(0)?.time ?? 0) + 1);
    return { ...fields, id: drawId(), time };
  }

  /** Shows the change at once, and tells whether the disk took it. If not, it lasts until a reload. */
  async save(
    records: readonly RecordWithBytes[],
    dropped: readonly string[] = [],
  ): Promise<boolean> {
    for (const id of dropped) this.#unsaved.delete(id);
    for (const { id, bytes } of records) this.#unsaved.set(id, bytes);
    // Begun first, so that what the page saves in answer reaches the disk after it.
    const written = this.#write(records, dropped);
    this.apply({ added: records.map(withoutBytes), dropped });
    try {
      await written;
      for (const { id } of records) this.#unsaved.delete(id);
      return true;
    } catch (error) {
      this.environment.onUnsaved(error);
      return false;
    }
  }

  async readBytes({ id }: Pick<StoredRecord, 'id'>): Promise<Uint8Array> {
    const bytes = this.#unsaved.get(id) ?? (await this.environment.disk.readBytes(id));
    if (!bytes) throw new Error('Another tab has gone on with it. Please try again.');
    return bytes;
  }

  /** Makes an earlier or a deleted version the current one, by adding it again. */
  async restore(record: StoredRecord): Promise<void> {
    const { kind, key, value, isResult, hasBytes } = record;
    const bytes = hasBytes ? await this.readBytes(record) : undefined;
    await this.save([this.stamp({ kind, key, value, isResult, bytes })]);
  }

  async thin(): Promise<void> {
    const dropped = findThinnable(this.#records.peek(), this.environment.now());
    if (dropped.length > 0) await this.save([], dropped);
  }

  /** All but the deleted things and the marks, so that an import can never delete anything. */
  export(): Promise<RecordWithBytes[]> {
    const records = groupByThing(this.#records.peek())
      .flatMap((versions) => (versions[0].deleted === undefined ? versions : []))
      .filter(({ deleted }) => deleted === undefined);
    const withBytes = async (record: StoredRecord): Promise<RecordWithBytes> =>
      record.hasBytes ? { ...record, bytes: await this.readBytes(record) } : record;
    return Promise.all(records.map(withBytes));
  }

  /** Adds the records that are new here, all or none, and gives their number. */
  async import(records: readonly RecordWithBytes[]): Promise<number> {
    const fresh = this.findNew(records);
    await this.#write(fresh, []);
    this.apply({ added: fresh.map(withoutBytes), dropped: [] });
    return fresh.length;
  }

  /** Those of `records` that are not here, and would not be thinned at once. */
  findNew(records: readonly RecordWithBytes[]): RecordWithBytes[] {
    const own = this.#records.peek();
    const fresh = new Map(records.map((record) => [record.id, record]));
    for (const { id } of own) fresh.delete(id);
    for (const id of findThinnable([...own, ...fresh.values()], this.environment.now())) {
      fresh.delete(id);
    }
    return [...fresh.values()];
  }

  async #write(records: readonly RecordWithBytes[], dropped: readonly string[]): Promise<void> {
    const change = { added: records.map(withoutBytes), dropped };
    await this.environment.disk.write(change, new Map(records.map(({ id, bytes }) => [id, bytes])));
    this.environment.onSaved(change);
  }
}
