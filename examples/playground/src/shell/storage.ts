import { signal, type Signal } from '@preact/signals';
import type { Codec } from './codec.js';
import { download } from './files.js';
import { describeError, dismiss, notify } from './notices.js';

interface Damage {
  readonly key: string;
  /** What the user would call the data, after "your saved". */
  readonly label: string;
  readonly content: BlobPart;
  readonly error: unknown;
  readonly discard: () => void;
}

/** Tells the user of unreadable data. The caller leaves it as it is until `discard` is called. */
export function reportDamage({ key, label, content, error, discard }: Damage): void {
  notify({
    topic: key,
    text: `Could not read your saved ${label}. ${describeError(error)} Nothing is saved over it until you discard it.`,
    actions: [
      {
        label: 'Download a copy',
        run: () => {
          download(`${key.replace(/\W/g, '-')}.txt`, content);
        },
      },
      {
        label: 'Discard it',
        run: () => {
          dismiss(key);
          discard();
        },
      },
    ],
  });
}

export function reportUnsaved(error: unknown): void {
  notify({
    topic: 'storage',
    text: `This browser is not keeping your progress, so a reload will lose it. ${describeError(error)}`,
  });
}

interface StoreOptions<T> {
  readonly key: string;
  readonly label: string;
  readonly codec: Codec<T>;
  readonly initial: NoInfer<T>;
}

/** A signal that lives in localStorage. It follows other tabs, so that none undoes another's work. */
export function stored<T>({ key, label, codec, initial }: StoreOptions<T>): Signal<T> {
  const state = signal(initial);
  let damaged = false;
  // What storage holds or stands for; only a value that differs from it needs writing.
  let synced = initial;

  function save(): void {
    try {
      synced = state.peek();
      localStorage.setItem(key, codec.format(synced));
    } catch (error) {
      reportUnsaved(error);
    }
  }

  function load(text: string | null): void {
    damaged = false;
    dismiss(key);
    if (text === null) return;
    try {
      synced = codec.parse(text);
    } catch (error) {
      damaged = true;
      reportDamage({
        key,
        label,
        content: text,
        error,
        discard() {
          damaged = false;
          save();
        },
      });
      return;
    }
    state.value = synced;
  }

  try {
    load(localStorage.getItem(key));
  } catch (error) {
    reportUnsaved(error);
  }
  state.subscribe((value) => {
    if (value !== synced && !damaged) save();
  });
  addEventListener('storage', (event) => {
    if (event.key === key) load(event.newValue);
  });
  return state;
}
