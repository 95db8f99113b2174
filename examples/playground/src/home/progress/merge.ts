// Works out what an import changes. Whatever only one side has is kept.
import { describeError } from '../../shell/notices.js';
import { placeOf, type Entry } from './file.js';
import { describe, isSetting, joinerFor, withoutDeletedRuns, type Choose } from './kinds.js';

interface Merge {
  readonly changes: readonly Entry[];
  /** The things that both sides have in different states, where only one can stay. */
  readonly clashes: readonly string[];
  /** A sentence for each entry that was left out. */
  readonly unreadable: readonly string[];
}

function isSame(a: Entry['value'], b: Entry['value']): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export function merge(
  browser: readonly Entry[],
  file: readonly Entry[],
  winner: 'browser' | 'file',
): Merge {
  const own = new Map(withoutDeletedRuns(browser).map((entry) => [placeOf(entry), entry.value]));
  const changes: Entry[] = [];
  const clashes = new Set<string>();
  const unreadable: string[] = [];

  const choose: Choose = (name, ours, theirs) => {
    clashes.add(name);
    return winner === 'browser' ? ours : theirs;
  };

  function settle(entry: Entry, ours: Entry['value'] | undefined): Entry['value'] {
    const { area, key, value } = entry;
    if (area === 'localStorage') {
      const join = joinerFor(key);
      if (join) return join(ours as string | undefined, value, choose);
      // Its page checks the rest, but what is plainly damaged must not replace anything.
      JSON.parse(value);
    }
    if (ours === undefined) return value;
    if (isSetting(key)) return winner === 'browser' ? ours : value;
    return choose(describe(key, browser), ours, value);
  }

  for (const entry of withoutDeletedRuns(file)) {
    const ours = own.get(placeOf(entry));
    const isOurs = (value: Entry['value']): boolean => ours !== undefined && isSame(ours, value);
    if (isOurs(entry.value)) continue;
    try {
      const value = settle(entry, ours);
      if (!isOurs(value)) changes.push({ ...entry, value } as Entry);
    } catch (error) {
      unreadable.push(
        `Could not read ${describe(entry.key, file)}, so it was left out: ${describeError(error)}`,
      );
    }
  }
  return { changes, clashes: [...clashes], unreadable };
}
