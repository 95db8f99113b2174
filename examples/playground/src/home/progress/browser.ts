// Reads and writes all that the pages have stored in this browser.
import { entries, getMany, promisifyRequest } from 'idb-keyval';
import { largeStore } from '../../shell/large-store.js';
import { KEY_PREFIX, type Entry } from './file.js';

/** An entry, or with no value the lack of one. */
export type Change = Entry | (Pick<Entry, 'area' | 'key'> & { readonly value?: undefined });

export async function readEntries(): Promise<Entry[]> {
  const large = await entries<string, string | Uint8Array>(largeStore);
  const small = Object.entries<string>(localStorage).sort();
  return [
    ...small.map(([key, value]): Entry => ({ area: 'localStorage', key, value })),
    ...large.map(([key, value]): Entry => ({ area: 'indexedDB', key, value })),
  ].filter(({ key }) => key.startsWith(KEY_PREFIX));
}

/** The changes that would take `changes` back. */
export async function inverseOf(changes: readonly Change[]): Promise<Change[]> {
  const keys = changes.map(({ key }) => key);
  const large = await getMany<string | Uint8Array | undefined>(keys, largeStore);
  return changes.map(({ area, key }, index): Change => {
    const value = area === 'indexedDB' ? large[index] : (localStorage.getItem(key) ?? undefined);
    return { area, key, value } as Change;
  });
}

function writeSmall(changes: readonly Change[]): void {
  const small = changes.filter(({ area }) => area === 'localStorage');
  // Room is made first, so that only the end result has to fit.
  for (const { key } of small) localStorage.removeItem(key);
  for (const { key, value } of small) {
    if (typeof value === 'string') localStorage.setItem(key, value);
    // This tab's own copy would hide the new value.
    sessionStorage.removeItem(key);
  }
}

function writeLarge(changes: readonly Change[]): Promise<void> {
  return largeStore('readwrite', (store) => {
    for (const { key, value } of changes.filter(({ area }) => area === 'indexedDB')) {
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
    return promisifyRequest(store.transaction);
  });
}

/** Makes all of the changes or, if the browser has no room, none. */
export async function write(changes: readonly Change[], inverse: readonly Change[]): Promise<void> {
  try {
    writeSmall(changes);
    await writeLarge(changes);
  } catch (cause) {
    writeSmall(inverse);
    throw new Error('This browser has no room for it. Nothing was changed.', { cause });
  }
}
