// The shortest winners. A program counts wherever it wins, so each is judged under all the rules,
// and again whenever its level's grid changes.
import { effect, signal } from '@preact/signals';
import type { Rules } from '@kit/herbert-grid';
import { drawId } from '../../store/records.js';
import { wins, type Win } from './formats.js';
import { fingerprint } from './grids.js';
import { parOf, puzzles, type Puzzle } from './library.js';
import { askRunner, createQueue } from './runner.js';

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

function winsOn({ id }: Puzzle, by?: Win['by']): Win[] {
  return wins.all.value
    .map(({ data }) => data)
    .filter((win) => win.level === id && win.by === (by ?? win.by));
}

export function shortestWin(by: Win['by'], on: Puzzle, rules: Rules): Win | undefined {
  // Until the worker has judged it, a program counts where it first won.
  const counts = (win: Win): boolean =>
    judgementOf(on, win.source)?.winsUnder.includes(rules) ??
    (win.grid === fingerprint(on.level) && win.rules === rules);
  return winsOn(on, by)
    .filter(counts)
    .sort((a, b) => b.bytes - a.bytes)
    .at(-1);
}

/** Keeps a winner if it is the shortest under some rules. */
export async function keepWin(
  on: Puzzle,
  win: Omit<Win, 'level' | 'grid'>,
  key = drawId(),
): Promise<void> {
  const records = new Set(await rulesWon(on, win.source));
  for (const rival of winsOn(on, win.by).filter(({ bytes }) => bytes <= win.bytes)) {
    for (const rules of await rulesWon(on, rival.source)) records.delete(rules);
  }
  if (records.size > 0) wins.extend(key, { ...win, level: on.id, grid: fingerprint(on.level) });
}

/** One for a win, two within the byte limit, three at par. With no par, the limit serves as one. */
export function starsFor(on: Puzzle, bytes: number | undefined): number {
  if (bytes === undefined) return 0;
  if (bytes > (on.level.byteLimit ?? Infinity)) return 1;
  return bytes > (parOf(on) ?? Infinity) ? 2 : 3;
}

const enqueue = createQueue();

effect(() => {
  const kept = puzzles.value.flatMap((on) => winsOn(on).map(({ source }) => ({ on, source })));
  enqueue(async () => {
    for (const { on, source } of kept) await rulesWon(on, source);
  });
});
