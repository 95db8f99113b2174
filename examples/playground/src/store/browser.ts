// The store of this tab. A module that imports it starts once the records are loaded.
import { signal } from '@preact/signals';
import { createStore, delMany, entries } from 'idb-keyval';
import { download } from '../shell/files.js';
import { describeError, notify } from '../shell/notices.js';
import { Collection, type Kind } from './collection.js';
import { disk } from './disk.js';
import { isOldWork, migrate, UNREADABLE } from './migrate.js';
import type { StoredRecord } from './records.js';
import { Store, type Change } from './store.js';

/** Whether the browser has agreed not to erase the storage. Only HTTPS or localhost can ask. */
export const isKept = signal(false);
if (isSecureContext) void navigator.storage.persisted().then((kept) => (isKept.value ||= kept));

let hasAsked = false;

/** Call this on saving. Firefox puts the question to the user, so it waits until they have played. */
export function askToKeep(): void {
  if (hasAsked || !isSecureContext || !navigator.userActivation.isActive) return;
  hasAsked = true;
  void navigator.storage.persist().then((kept) => (isKept.value = kept));
}

function reportUnsaved(error: unknown): void {
  const text = `This browser is not keeping your progress, so a reload will lose it. ${describeError(error)}`;
  notify({ topic: 'storage', text });
}

/** Tells the player of a record that cannot be read. It stays until they discard it. */
export function reportUnreadable(record: StoredRecord, error: unknown): void {
  const { id, kind, key, value, hasBytes } = record;
  const name = (kind === UNREADABLE ? key : kind).replace(/^kit\//, '').replace(/\W/g, ' ');
  async function downloadCopy(): Promise<void> {
    const content = hasBytes ? (await store.readBytes(record)).slice() : JSON.stringify(value);
    download(`${name}.txt`, content);
  }
  const discard = (): Promise<boolean> => store.save([], [id]);
  // Later, since a record is often read while the page is being drawn.
  queueMicrotask(() => {
    notify({
      topic: id,
      text: `Could not read your saved ${name}. ${describeError(error)} It is kept until you discard it.`,
      actions: { 'Download a copy': downloadCopy, 'Discard it': discard },
    });
  });
}

const tabs = new BroadcastChannel('kit');

export const store = new Store({
  disk,
  now: () => Date.now(),
  onSaved(change) {
    tabs.postMessage(change);
    askToKeep();
  },
  onUnsaved: reportUnsaved,
  onUnreadable: reportUnreadable,
});

export function collection<T>(kind: Kind<T>): Collection<T> {
  return new Collection(store, kind);
}

/** Old data is removed only once its records are on the disk. */
async function takeOverOldData(): Promise<void> {
  const islands = createStore('kit-island', 'island');
  const large = await entries<string, string | Uint8Array>(islands).catch(() => []);
  const old = new Map(
    [...Object.entries<string>(localStorage), ...large].filter(([key]) => isOldWork(key)),
  );
  if (old.size === 0 || !(await store.save(store.findNew(migrate(old, Date.now()))))) return;
  // In order, so that a game goes before the entries that are read with it.
  for (const key of [...old.keys()].sort()) localStorage.removeItem(key);
  await delMany(
    large.map(([key]) => key),
    islands,
  );
}

tabs.addEventListener('message', ({ data }: MessageEvent<Change>) => {
  store.apply(data);
});
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) store.load().catch(reportUnsaved);
});

await store.load().catch(reportUnsaved);
await takeOverOldData().catch(reportUnsaved);
void store.thin();
store.select(UNREADABLE).subscribe((records) => {
  for (const record of records) reportUnreadable(record, record.value);
});
