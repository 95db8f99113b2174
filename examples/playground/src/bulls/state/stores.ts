import type { Signal } from '@preact/signals';
import type { Codec } from '../../shell/codec.js';
import { stored } from '../../shell/storage.js';
import { formatSetup, nameSetup, type Setup } from '../setup.js';
import { settings, type Choice } from './settings.js';

/** Each mode has a game of its own under each set of rules, so a switch loses nothing. */
export interface Place {
  readonly mode: Choice['mode'];
  readonly setup: Setup;
}

export function choiceOf({ mode, setup }: Place): Choice {
  return { mode, rules: formatSetup(setup) };
}

interface Item<T> {
  readonly label: string;
  readonly codec: Codec<T>;
  readonly initial: NoInfer<T>;
}

/** Keeps a game, or a `part` of it. Another tab's change is announced if the game is on show. */
export function storedGame<T>(place: Place, item: Item<T> & { readonly part?: string }): Signal<T> {
  const { mode, rules } = choiceOf(place);
  return stored({
    ...item,
    key: `kit/bulls/${rules}/${mode}${item.part ? `/${item.part}` : ''}`,
    label: `${item.label} (${nameSetup(place.setup)})`,
    announce() {
      const isOnShow = settings.peek().mode === mode && settings.peek().rules === rules;
      return isOnShow ? 'Another tab changed this game. This tab now shows the same.' : undefined;
    },
  });
}

/** Keeps what outlasts the games under one set of rules. */
export function storedRecord<T>(setup: Setup, name: string, item: Item<T>): Signal<T> {
  return stored({
    ...item,
    key: `kit/bulls/${formatSetup(setup)}/${name}`,
    label: `${item.label} (${nameSetup(setup)})`,
    announce: () => undefined,
  });
}
