// Deleting and replacing things, each with its offer to take that back.
import { offerTakeBack } from '../shell/notices.js';
import { store } from './browser.js';
import type { Collection } from './collection.js';

/** Moves a thing to Recently deleted, where it is listed as `what` and `title`. */
export function deleteThing(
  things: Pick<Collection<unknown>, 'get' | 'delete'>,
  key: string,
  what: string,
  title: string,
): void {
  const last = things.get(key);
  if (!last) return;
  things.delete(key, `${what} ${title}`);
  offerTakeBack(`Moved ${title} to Recently deleted.`, () => store.restore(last));
}

/** Adds a version in the place of the player's work, if there is any. `text` tells them so. */
export function replaceThing<T>(things: Collection<T>, key: string, data: T, text: string): void {
  const old = things.get(key);
  things.add(key, data);
  if (!old?.data) return;
  offerTakeBack(text, () => {
    things.add(key, old.data);
  });
}
