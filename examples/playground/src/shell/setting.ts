// A setting, or the place where a page was left, is not work and has no versions. Each tab keeps
// its own in sessionStorage, and a new tab starts from the last one chosen, in localStorage.
import { signal, type Signal } from '@preact/signals';
import type { Codec } from './codec.js';
import { describeError, notify } from './notices.js';

interface SettingOptions<T> {
  /** Export takes it along if `isSetting` in `store/migrate.ts` knows it. */
  readonly key: string;
  /** What the player would call it, after "your saved". */
  readonly label: string;
  readonly codec: Codec<T>;
  readonly initial: NoInfer<T>;
}

export function setting<T>({ key, label, codec, initial }: SettingOptions<T>): Signal<T> {
  const state = signal(initial);
  const guarded = (verb: string, action: () => void): void => {
    try {
      action();
    } catch (error) {
      notify({
        topic: key,
        text: `Could not ${verb} your saved ${label}. ${describeError(error)}`,
      });
    }
  };
  guarded('read', () => {
    const text = sessionStorage.getItem(key) ?? localStorage.getItem(key);
    if (text !== null) state.value = codec.parse(text);
  });
  let isChosen = false;
  state.subscribe((value) => {
    guarded('keep', () => {
      const text = codec.format(value);
      sessionStorage.setItem(key, text);
      if (isChosen) localStorage.setItem(key, text);
    });
    isChosen = true;
  });
  return state;
}

type Fields<T> = { readonly [Key in keyof Required<T>]: Signal<T[Key]> };

/** A setting with a signal for each field, so that a change redraws only what shows that field. */
export function settingFields<T extends object>(options: SettingOptions<T>): Fields<T> {
  const state = setting(options);
  const fields = Object.entries({ ...options.initial, ...state.peek() }).map(([key, first]) => {
    const field = signal<unknown>(first);
    field.subscribe((value) => {
      if (value !== state.peek()[key as keyof T]) state.value = { ...state.peek(), [key]: value };
    });
    return [key, field];
  });
  return Object.fromEntries(fields) as Fields<T>;
}
