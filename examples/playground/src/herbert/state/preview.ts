// The whole run, worked out as the program is typed.
import { batch, computed, effect, signal } from '@preact/signals';
import { parseProgram } from '@kit/h-lang';
import type { Rules } from '@kit/herbert-grid';
import type { Preview, Run } from '../workers/run.worker.js';
import type { Borrowed } from './formats.js';
import { puzzle, puzzleId, type Puzzle } from './library.js';
import { borrowed, isBlank } from './program.js';
import { askRunner, createQueue, failure, run } from './runner.js';
import { keepWin, rulesWon } from './wins.js';

/** How long the last verdict may stand in for one that is on its way. Most take a frame. */
const PATIENCE_MS = 250;

export interface Outlook extends Preview {
  /** Set if the win is owed to a program from elsewhere, and so is not the player's. */
  readonly owedTo?: Borrowed;
}

const isOverdue = signal(false);
const latest = signal<{ readonly id: string; readonly outlook: Outlook } | null>(null);

/** The last program that ran on this level. It outlasts a half-typed call, so the board keeps still. */
export const sketch = computed(() =>
  latest.value?.id === puzzleId.value && !isBlank.value ? latest.value.outlook : null,
);

/** Null while the program has an error, or takes long. */
export const preview = computed(() => (run.value && !isOverdue.value ? sketch.value : null));

/**
 * A borrowed program becomes the player's once they have shortened it, or added what it lacked to
 * win. Making it fit other rules, or fixing its punctuation, is neither.
 */
async function foresee(asked: Run, on: Puzzle, origin: Borrowed | null): Promise<Outlook> {
  const result = await askRunner((runner) => runner.preview(asked));
  if (!result.solved || !origin) return result;
  const growth = result.bytes - parseProgram(origin.source).bytes;
  const isOwed = growth === 0 || (growth > 0 && (await couldWin(on, origin.source, asked.rules)));
  return isOwed ? { ...result, owedTo: origin } : result;
}

async function couldWin(on: Puzzle, source: string, rules: Rules): Promise<boolean> {
  // HOJ's rules are the classic ones with a stricter syntax.
  return (await rulesWon(on, source)).includes(rules === 'hoj' ? 'classic' : rules);
}

const enqueue = createQueue();

effect(() => {
  const [asked, id, origin] = [run.value, puzzleId.value, borrowed.value];
  const on = puzzle.peek();
  if (isBlank.value) latest.value = null;
  if (!asked) return undefined;
  const timer = setTimeout(() => (isOverdue.value = true), PATIENCE_MS);
  enqueue(async () => {
    const { source, rules } = asked;
    const outlook = await foresee(asked, on, origin);
    clearTimeout(timer);
    if (run.value === asked) {
      batch(() => {
        latest.value = { id, outlook };
        isOverdue.value = false;
        failure.value = null;
      });
    }
    if (outlook.solved && !outlook.owedTo) {
      await keepWin(on, { by: 'player', source, rules, bytes: outlook.bytes });
    }
  });
  return () => {
    clearTimeout(timer);
  };
});
