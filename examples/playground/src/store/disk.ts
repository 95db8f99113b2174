// The IndexedDB database `kit` has each record under `record/ID`, and its bytes under `bytes/ID`.
import { createStore, get, promisifyRequest } from 'idb-keyval';
import type { StoredRecord } from './records.js';
import type { Disk } from './store.js';

const database = createStore('kit', 'records');

export const disk: Disk = {
  readAll: () =>
    database('readonly', (store) =>
      promisifyRequest(
        store.getAll(IDBKeyRange.lowerBound('record/')) as IDBRequest<StoredRecord[]>,
      ),
    ),

  readBytes: (id) => get<Uint8Array>(`bytes/${id}`, database),

  write: ({ added, dropped }, bytes) =>
    database('readwrite', (store) => {
      for (const record of added) {
        store.put(record, `record/${record.id}`);
        if (record.hasBytes) store.put(bytes.get(record.id), `bytes/${record.id}`);
      }
      for (const id of dropped) {
        store.delete(`record/${id}`);
        store.delete(`bytes/${id}`);
      }
      // Without this, a page that is closed in the next moment would take the change with it.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    }),
};
