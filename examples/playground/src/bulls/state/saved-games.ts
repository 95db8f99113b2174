import { offerTakeBack } from '../../shell/notices.js';
import { collection } from '../../store/browser.js';
import type { Collection, Kind, Version } from '../../store/collection.js';
import { drawId } from '../../store/records.js';

export const NEW_GAME = 'New game. The last one is under Earlier games.';

export interface Saved<T> {
  readonly key: string;
  readonly data: T;
}

/** Every game of one mode under one set of rules. The one that was played last is on show. */
export class SavedGames<T> {
  readonly collection: Collection<T>;

  /** `first` is on show until there is a game. Merely looking at it saves nothing. */
  constructor(
    kind: Kind<T>,
    private readonly first: Saved<T>,
  ) {
    this.collection = collection(kind);
  }

  get all(): Version<T>[] {
    return this.collection.all.value.map((version) => this.get(version.key) ?? version);
  }

  get current(): Saved<T> {
    const { newest } = this.collection;
    return (newest && this.get(newest.key)) ?? this.first;
  }

  /** A game that has ended stays ended, whatever a tab that missed the end has added since. */
  get(key: string): Version<T> | undefined {
    const versions = this.collection.versions(key);
    return versions.find(({ isResult }) => isResult) ?? versions.at(0);
  }

  show({ key, data }: Saved<T>): void {
    this.collection.add(key, data);
  }

  /** Shows another game, or another version of one. `text` tells the player so. */
  replace(text: string, data: T, key = drawId()): void {
    const old = this.current;
    this.show({ key, data });
    if (old === this.first) return;
    offerTakeBack(text, () => {
      this.show(old.key === key ? old : (this.get(old.key) ?? old));
    });
  }
}
