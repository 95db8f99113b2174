// The shortest winners. A program counts wherever it wins, so each is judged under all the rules,
// and again whenever its level's grid changes.
import { effect, signal } from '@preact/signals';
import type { Rules } from '@kit/herbert-grid';
import type { Win } from './formats.js';
import { fingerprint } from './grids.js';
import { findPuzzle, puzzles, type Puzzle } from './library.js';
import { updateWork, workOn } from './progress.js';
import { askRunner, createLane } from './runner.js';

type Shelf = 'best' | 'found';

interface Judgement {
  readonly grid: number;
  readonly winsUnder: readonly Rules[];
}

/** The last judgement of each program, by its level's id and its source. */
const judgements = signal<Partial<Record<string, Judgement>>>({});

function judgementOf({ id }: Puzzle, source: string): Judgement | undefined {
  return judgements.value[`${id} ${source}`];
}

/** The rules under which a program wins a level. */
export async function rulesWon(on: Puzzle, source: string): Promise<readonly Rules[]> {
  const grid = fingerprint(on.level);
  const known = judgementOf(on, source);
  if (known?.grid === grid) return known.winsUnder;
  const winsUnder = await askRunner((runner) => runner.rulesWon(on.level, source));
  judgements.value = { ...judgements.value, [`${on.id} ${source}`]: { grid, winsUnder } };
  return winsUnder;
}

export function shortestWin(shelf: Shelf, on: Puzzle, rules: Rules): Win | undefined {
  // Until the worker has judged it, a program counts where it first won.
  const counts = (win: Win): boolean =>
    judgementOf(on, win.source)?.winsUnder.includes(rules) ??
    (win.grid === fingerprint(on.level) && win.rules === rules);
  const wins = workOn(on.id)[shelf];
  return wins
    .filter(counts)
    .sort((a, b) => a.bytes - b.bytes)
    .at(0);
}

/** Keeps a winner if it is the shortest under some rules, and drops those that it outdoes. */
export async function keepWin(shelf: Shelf, on: Puzzle, win: Omit<Win, 'grid'>): Promise<void> {
  const grid = fingerprint(on.level);
  const won = await rulesWon(on, win.source);
  const records = new Set(won);
  const outdone = new Set<string>();
  for (const rival of workOn(on.id)[shelf]) {
    const rivalWon = await rulesWon(on, rival.source);
    if (rival.bytes <= win.bytes) for (const rules of rivalWon) records.delete(rules);
    // One that first won on another grid stays, since an undo may bring that grid back.
    const isOutdone =
      rival.grid === grid &&
      rival.bytes >= win.bytes &&
      [rival.rules, ...rivalWon].every((rules) => won.includes(rules));
    if (isOutdone) outdone.add(rival.source);
  }
  if (records.size === 0 || !findPuzzle(on.id)) return;
  const wins = workOn(on.id)[shelf];
  const kept = wins.filter(({ source }) => !outdone.has(source));
  updateWork(on.id, { [shelf]: [...kept, { ...win, grid }] });
}

/** One for a win, two within the byte limit, three at par. With no par, the limit serves as one. */
export function starsFor({ level, builtIn }: Puzzle, bytes: number | undefined): number {
  if (bytes === undefined) return 0;
  if (bytes > (level.byteLimit ?? Infinity)) return 1;
  return bytes > (builtIn?.par ?? Infinity) ? 2 : 3;
}

const lane = createLane();

effect(() => {
  const kept = puzzles.value.flatMap((on) => {
    const { best, found } = workOn(on.id);
    return [...best, ...found].map(({ source }) => ({ on, source }));
  });
  lane(async () => {
    for (const { on, source } of kept) await rulesWon(on, source);
  });
});
