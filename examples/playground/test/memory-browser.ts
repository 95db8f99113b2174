// A browser's disk and tabs, in memory. A tab hears of the others' changes only at `deliver`.

export function createBrowser() {
  const [records, files, inboxes] = [new Map(), new Map(), new Map()];
  const disk = {
    readAll: async () => structuredClone([...records.values()]),
    readBytes: async (id) => files.get(id),
    async write({ added, dropped }, bytes) {
      if (browser.isFull) throw new Error('The disk is full.');
      for (const record of added) {
        records.set(record.id, structuredClone(record));
        files.set(record.id, bytes.get(record.id));
      }
      for (const id of dropped) for (const map of [records, files]) map.delete(id);
    },
  };
  const browser = {
    now: Date.parse('2027-03-10T12:00:00Z'),
    isFull: false,
    problems: [],
    async openTab() {
      // Not imported above, as it must share its signals with modules that a test has reset.
      const { Store } = await import('../src/store/store.js');
      const store = new Store({
        disk,
        now: () => browser.now,
        onSaved(change) {
          for (const [tab, inbox] of inboxes) if (tab !== store) inbox.push(change);
        },
        onUnsaved: (error) => browser.problems.push(error.message),
        onUnreadable: (_, error) => browser.problems.push(error.message),
      });
      inboxes.set(store, []);
      await store.load();
      await store.thin();
      return store;
    },
    deliver(store) {
      for (const change of inboxes.get(store).splice(0)) store.apply(change);
    },
  };
  return browser;
}
