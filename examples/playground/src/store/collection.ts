import { computed, type ReadonlySignal } from '@preact/signals';
import type * as v from 'valibot';
import { parseData } from '../shell/codec.js';
import { groupByThing, type StoredRecord } from './records.js';
import type { Store } from './store.js';

/** A record, with its value read as `data`. */
export interface Version<T> extends StoredRecord {
  readonly data: T;
}

export interface Kind<T> {
  readonly name: string;
  /** Reads a record's value. A record that fails is reported, and stays in the store. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** Gives the value to store, where that is not the data itself. */
  readonly format?: (data: NoInfer<T>) => unknown;
  readonly isResult?: (data: NoInfer<T>) => boolean;
}

/** What a keystroke or a paste did to a text. */
export interface Edit {
  readonly adds: boolean;
  readonly removes: boolean;
}

const PAUSE_MS = 60_000;

/** The things of one kind, each under a key. What reads it in a component or effect follows it. */
export class Collection<T> {
  /** The current version of each thing that is not deleted, newest first. */
  readonly all: ReadonlySignal<readonly Version<T>[]>;
  readonly #things: ReadonlySignal<ReadonlyMap<string, readonly StoredRecord[]>>;
  readonly #read = new Map<string, Version<T> | undefined>();
  #lastEdit?: { data: T; onlyRemoved: boolean; time: number };

  constructor(
    private readonly store: Store,
    private readonly kind: Kind<T>,
  ) {
    const records = store.select(kind.name);
    this.#things = computed(
      () => new Map(groupByThing(records.value).map((all) => [all[0].key, all])),
    );
    this.all = computed(() => [...this.#things.value.keys()].flatMap((key) => this.get(key) ?? []));
  }

  /** The first of `all`, without reading the rest. */
  get newest(): Version<T> | undefined {
    for (const key of this.#things.value.keys()) if (this.get(key)) return this.get(key);
    return undefined;
  }

  /** The current version of a thing, unless it is deleted. */
  get(key: string): Version<T> | undefined {
    for (const record of this.#things.value.get(key) ?? []) {
      if (record.deleted !== undefined) break;
      const version = this.#parse(record);
      if (version) return version;
    }
    return undefined;
  }

  /** Every version of a thing, newest first. */
  versions(key: string): Version<T>[] {
    const records = this.#things.value.get(key) ?? [];
    return records.flatMap((record) => (record.deleted === undefined && this.#parse(record)) || []);
  }

  /** Adds a version. The one before it becomes an earlier version. */
  add(key: string, data: T, bytes?: Uint8Array): void {
    this.#save(key, data, bytes, []);
  }

  /**
   * Adds a version that holds all that the current one does, as the next move of a game does. The
   * current one is then of no more use, and is thinned at once unless it is a result.
   */
  extend(key: string, data: T, bytes?: Uint8Array): void {
    const current = this.get(key);
    this.#save(key, data, bytes, current && !current.isResult ? [current.id] : []);
  }

  /**
   * Typing extends one version. Another begins after a pause and whenever the player starts to
   * remove text, so all that they have typed is in some version.
   */
  addTyped(key: string, data: T, { adds, removes }: Edit): void {
    const [last, time] = [this.#lastEdit, Date.now()];
    const isRecent = last && last.data === this.get(key)?.data && time - last.time < PAUSE_MS;
    if (isRecent && (!removes || last.onlyRemoved)) this.extend(key, data);
    else this.add(key, data);
    this.#lastEdit = { data, onlyRemoved: removes && !adds, time };
  }

  /** Moves a thing to Recently deleted, where it is listed as `title`. */
  delete(key: string, title: string): void {
    const mark = { kind: this.kind.name, key, value: null, deleted: title };
    void this.store.save([this.store.stamp(mark)]);
  }

  #save(key: string, data: T, bytes: Uint8Array | undefined, dropped: string[]): void {
    const { name, format, isResult } = this.kind;
    const value = format ? format(data) : data;
    const fields = { kind: name, key, value, isResult: isResult?.(data), hasBytes: Boolean(bytes) };
    const record = this.store.stamp(fields);
    // The data need not be read again, and keeps its identity.
    this.#read.set(record.id, { ...record, data });
    for (const id of dropped) this.#read.delete(id);
    void this.store.save([{ ...record, bytes }], dropped);
  }

  #parse(record: StoredRecord): Version<T> | undefined {
    if (this.#read.has(record.id)) return this.#read.get(record.id);
    try {
      const data = parseData(this.kind.schema, record.value);
      this.#read.set(record.id, { ...record, data });
    } catch (error) {
      this.#read.set(record.id, undefined);
      this.store.environment.onUnreadable(record, error);
    }
    return this.#read.get(record.id);
  }
}
