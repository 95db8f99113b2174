// Loads a page's state without a browser. Each `openTab` runs its modules afresh, as a load does.
import { vi } from 'vitest';
import { migrate } from '../src/store/migrate.js';
import { createBrowser } from './memory-browser.js';

const memoryStorage = (items = new Map()) => ({
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
});

/** `old` is what an earlier release stored. */
export async function startBrowser(old = {}) {
  const browser = createBrowser();
  const localStorage = memoryStorage();
  await (await browser.openTab()).import(migrate(new Map(Object.entries(old)), 0));
  return {
    problems: browser.problems,
    async openTab(...modules) {
      vi.resetModules();
      const store = await browser.openTab();
      const { Collection } = await import('../src/store/collection.js');
      const offers = [];
      vi.doMock('../src/store/browser.js', () => ({
        store,
        collection: (kind) => new Collection(store, kind),
      }));
      vi.doMock('../src/shell/notices.js', () => ({
        notify: ({ text }) => browser.problems.push(text),
        offerTakeBack: (text, takeBack) => offers.push({ text, takeBack }),
      }));
      vi.doMock('../src/shell/focus.js', () => ({ reveal() {} }));
      vi.doMock('../src/bulls/coach/client.js', () => ({ askCoach: async () => undefined }));
      const document = new EventTarget();
      const globals = {
        localStorage,
        sessionStorage: memoryStorage(),
        document,
        addEventListener() {},
      };
      for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
      const tab = { store, offers, hear: () => browser.deliver(store) };
      for (const name of modules)
        Object.assign(tab, await import(/* @vite-ignore */ `../src/${name}.ts`));
      return tab;
    },
  };
}
