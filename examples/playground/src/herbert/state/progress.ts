// What the user has done on each level.
import { stored } from '../../shell/storage.js';
import { progressCodec, type Progress, type Work } from './formats.js';
import { puzzleId } from './library.js';

const UNTOUCHED: Work = { draft: '', breakpoints: [], borrowed: null, best: [], found: [] };

let otherTabsDraft: string | undefined;

function describeChange(...states: Progress[]): string | undefined {
  const [before, after] = states.map((state) => state[puzzleId.value] ?? UNTOUCHED);
  if (before.draft !== after.draft) otherTabsDraft = after.draft;
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  return 'Another tab changed your work on this level. This tab now shows the same.';
}

const progress = stored({
  key: 'kit/herbert-progress',
  label: 'Herbert programs',
  codec: progressCodec,
  initial: {},
  announce: describeChange,
});

/**
 * True, once, of a draft that has just come from another tab. That tab keeps its win: a write from
 * this one could undo what is being typed there.
 */
export function cameFromOtherTab(source: string): boolean {
  if (source !== otherTabsDraft) return false;
  otherTabsDraft = undefined;
  return true;
}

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
