import { createStore } from 'idb-keyval';

/**
 * IndexedDB, for what is too large for localStorage: pass it to idb-keyval's functions. Keys start
 * with `kit/` and values are strings or `Uint8Array`s, so that a progress file can hold them.
 * The database keeps the name under which the first release stored its island.
 */
export const largeStore = createStore('kit-island', 'island');
