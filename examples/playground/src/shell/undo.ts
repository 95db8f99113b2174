// What this tab can take back, newest last. It is kept in sessionStorage, so it outlasts a reload.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from './codec.js';
import { describeError, dismiss, notify } from './notices.js';
import { stored } from './storage.js';

const MAX_STEPS = 200;
/** Browsers give a tab's storage about five million. */
const MAX_CHARACTERS = 2_000_000;

const stepSchema = v.object({ text: v.string(), kind: v.string(), saved: v.unknown() });
type Step = v.InferOutput<typeof stepSchema>;
export type Direction = 'undo' | 'redo';

/** Puts `saved` back. If that replaces something in turn, it returns that, and Redo offers it. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- many have nothing to return
type Restore<T> = (saved: T) => T | void | Promise<T | void>;

const restorers = signal<Partial<Record<string, Restore<unknown>>>>({});

const steps = stored({
  key: `kit/undo/${document.body.dataset.page ?? ''}`,
  label: 'steps to undo',
  codec: versioned(
    'kit/undo',
    1,
    v.object({ undo: v.array(stepSchema), redo: v.array(stepSchema) }),
  ),
  initial: { undo: [], redo: [] },
  tabs: 'private',
});

/** As many of the last steps as there is room for, and always the very last. */
function newest(all: readonly Step[]): Step[] {
  let room = MAX_CHARACTERS;
  const lastLeftOut = all.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0);
  return all.slice(Math.min(lastLeftOut + 1, all.length - 1)).slice(-MAX_STEPS);
}

/** The last thing that was done, undone or redone, for a screen reader. */
export const latest = signal('');

/**
 * Declares a kind of change that can be undone; call it as the page loads. It gives the function
 * to call at each such change, with what was done ("Erase the notes") and JSON of what it replaced.
 */
export function undoable<T>(
  kind: string,
  schema: v.GenericSchema<unknown, T>,
  restore: Restore<T>,
): (text: string, saved: T) => void {
  restorers.value = { ...restorers.peek(), [kind]: (saved) => restore(v.parse(schema, saved)) };
  return (text, saved) => {
    steps.value = {
      undo: newest([...steps.peek().undo, { text, kind, saved }]),
      redo: [],
    };
    latest.value = `${text}: done. You can undo it.`;
  };
}

/** Offers to undo one change, until a reload: for what is too large to keep as JSON. */
export function offerUndo(text: string, restore: () => void | Promise<void>): void {
  undoable(`once-${Math.random()}`, v.unknown(), restore)(text, null);
}

export function nextStep(direction: Direction): Step | undefined {
  return steps.value[direction].findLast(({ kind }) => restorers.value[kind]);
}

let isBusy = false;

export async function takeStep(direction: Direction): Promise<void> {
  const step = nextStep(direction);
  if (!step || isBusy) return;
  isBusy = true;
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  try {
    const saved = await restorers.peek()[step.kind]?.(step.saved);
    const next = { ...steps.peek() };
    next[direction] = next[direction].filter((other) => other !== step);
    if (saved !== undefined) next[opposite] = [...next[opposite], { ...step, saved }];
    steps.value = next;
    latest.value = `${step.text}: ${direction}ne.`;
    dismiss('undo');
  } catch (error) {
    const skip = (): void => {
      const left = steps.peek()[direction].filter((other) => other !== step);
      steps.value = { ...steps.peek(), [direction]: left };
    };
    notify({
      topic: 'undo',
      text: `Could not ${direction} “${step.text}”. ${describeError(error)}`,
      actions: [{ label: 'Skip this step', run: skip }],
      until: steps,
    });
  } finally {
    isBusy = false;
  }
}
