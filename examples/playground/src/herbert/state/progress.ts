// What the user has done on each level.
import type { Level, Rules } from '@kit/herbert-grid';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { stored } from '../../shell/storage.js';
import type { Puzzle } from './library.js';
import { countSchema, rulesSchema, sourceSchema } from './schemas.js';

const winSchema = v.object({
  source: sourceSchema,
  bytes: countSchema,
  rules: rulesSchema,
  /** The fingerprint of the grid that it won on, since a level can be edited afterwards. */
  grid: v.number(),
});

const workSchema = v.object({
  draft: sourceSchema,
  /** Offsets into the draft. */
  breakpoints: v.array(countSchema),
  /** The shortest win under each set of rules: those of the editor, and those of the search. */
  best: v.array(winSchema),
  found: v.array(winSchema),
});

export type Win = v.InferOutput<typeof winSchema>;
type Work = v.InferOutput<typeof workSchema>;
type Shelf = 'best' | 'found';

const UNTOUCHED: Work = { draft: '', breakpoints: [], best: [], found: [] };

const progress = stored<Partial<Record<string, Work>>>({
  key: 'kit/herbert-progress',
  label: 'Herbert programs',
  codec: versioned<Partial<Record<string, Work>>>(
    'kit/herbert-progress',
    1,
    v.record(v.string(), workSchema),
  ),
  initial: {},
});

export function workOn(id: string): Work {
  return progress.value[id] ?? UNTOUCHED;
}

export function updateWork(id: string, change: Partial<Work>): void {
  const all = progress.peek();
  progress.value = { ...all, [id]: { ...(all[id] ?? UNTOUCHED), ...change } };
}

export function forgetWork(id: string): void {
  progress.value = { ...progress.peek(), [id]: undefined };
}

/** FNV-1a of all that decides whether a program wins. */
function fingerprint({ rows, start }: Level): number {
  let hash = 0x811c9dc5;
  for (const character of [...rows, start.x, start.y, start.heading].join()) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return hash >>> 0;
}

/** Classic rules are the most lenient, so every win counts under them. */
export function shortestWin(shelf: Shelf, { id, level }: Puzzle, rules: Rules): Win | undefined {
  const grid = fingerprint(level);
  const wins = workOn(id)[shelf];
  return wins
    .filter((win) => win.grid === grid && (win.rules === rules || rules === 'classic'))
    .sort((a, b) => a.bytes - b.bytes)
    .at(0);
}

/** Keeps a win if it is the shortest under its rules. */
export function recordWin(shelf: Shelf, { id, level }: Puzzle, win: Omit<Win, 'grid'>): void {
  const grid = fingerprint(level);
  const wins = workOn(id)[shelf];
  const rival = wins.find(({ rules }) => rules === win.rules);
  if (rival?.grid === grid && rival.bytes <= win.bytes) return;
  updateWork(id, { [shelf]: [...wins.filter((other) => other !== rival), { ...win, grid }] });
}

/** One for a win, two within the byte limit, three at par. With no par, the limit serves as one. */
export function starsFor({ level, builtIn }: Puzzle, bytes: number | undefined): number {
  if (bytes === undefined) return 0;
  if (bytes > (level.byteLimit ?? Infinity)) return 1;
  return bytes > (builtIn?.par ?? Infinity) ? 2 : 3;
}
