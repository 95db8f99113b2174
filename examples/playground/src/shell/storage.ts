import { signal, type Signal } from '@preact/signals';
import type { Codec } from './codec.js';
import { download } from './files.js';
import { describeError, dismiss, notify } from './notices.js';
import { askToKeep } from './persistence.js';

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
  /**
   * `shared`, the default: all tabs have one value, so that none undoes another's work.
   * `apart`: each tab keeps its own, over reloads too, and a new tab starts from the last saved.
   * `private`: each tab keeps its own, which ends with the tab.
   */
  readonly tabs?: 'shared' | 'apart' | 'private';
  /** What to say when another tab changes a shared value. Nothing, if nothing on show changes. */
  readonly announce?: (before: NoInfer<T>, after: NoInfer<T>) => string | undefined;
}

/** Where a value is written. It is read from the first that has it. */
const AREAS = {
  shared: ['localStorage'],
  apart: ['sessionStorage', 'localStorage'],
  private: ['sessionStorage'],
} as const;

/** A signal that lives in the browser's storage. */
export function stored<T>({
  key,
  label,
  codec,
  initial,
  tabs = 'shared',
  announce = () => `Another tab changed your ${label}. This tab now shows the same.`,
}: StoreOptions<T>): Signal<T> {
  const state = signal(initial);
  let damaged = false;
  // What storage holds or stands for; only a value that differs from it needs writing.
  let synced = initial;

  function save(areas: readonly (typeof AREAS.apart)[number][] = AREAS[tabs]): void {
    try {
      synced = state.peek();
      const text = codec.format(synced);
      for (const area of areas) window[area].setItem(key, text);
    } catch (error) {
      reportUnsaved(error);
    }
  }

  function load(text: string | null): void {
    damaged = false;
    dismiss(key);
    try {
      synced = text === null ? initial : codec.parse(text);
    } catch (error) {
      damaged = true;
      reportDamage({
        key,
        label,
        content: text ?? '',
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

  function follow(text: string | null): void {
    const before = state.peek();
    load(text);
    if (codec.format(before) === codec.format(state.peek())) return;
    const news = announce(before, state.peek());
    if (news) notify({ topic: 'other-tab', text: news, until: state });
  }

  try {
    const texts = AREAS[tabs].map((area) => window[area].getItem(key));
    load(texts.find((text) => text !== null) ?? null);
  } catch (error) {
    reportUnsaved(error);
  }
  // From now on a reload finds this tab's value, even if only other tabs change theirs.
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- `load` sets it
  if (tabs === 'apart' && !damaged) save(['sessionStorage']);
  state.subscribe((value) => {
    if (value === synced || damaged) return;
    save();
    askToKeep();
  });
  addEventListener('storage', (event) => {
    if (tabs === 'shared' && event.key === key) follow(event.newValue);
  });
  return state;
}
