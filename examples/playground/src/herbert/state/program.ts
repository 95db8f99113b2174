// The program in the editor.
import { batch, computed } from '@preact/signals';
import { parseProgram } from '@kit/h-lang';
import * as v from 'valibot';
import { reveal } from '../../shell/focus.js';
import { undoable } from '../../shell/undo.js';
import { dialectOf } from '../rules.js';
import { LENDER_NAMES } from '../wording.js';
import { draftSchema, type Borrowed, type Draft } from './formats.js';
import { findPuzzle, puzzleId } from './library.js';
import { updateWork, workOn } from './progress.js';
import { openPuzzle, rules } from './session.js';

export const draft = computed(() => workOn(puzzleId.value).draft);
export const breakpoints = computed(() => workOn(puzzleId.value).breakpoints);
export const borrowed = computed(() => workOn(puzzleId.value).borrowed);

export const dialect = computed(() => dialectOf(rules.value));
export const parsed = computed(() => parseProgram(draft.value, { dialect: dialect.value }));

export const isBlank = computed(() => draft.value.trim() === '');
/** Errors, then warnings. An empty editor is a beginning, not a mistake. */
export const problems = computed(() =>
  isBlank.value
    ? []
    : parsed.value.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity)),
);

type LevelDraft = Draft & { readonly id: string };

/** Shows a level with another draft, and gives the one that it had. */
function swapDraft({ id, ...next }: LevelDraft): LevelDraft {
  if (!findPuzzle(id)) throw new Error('Its level has been deleted.');
  const old = { ...v.parse(draftSchema, workOn(id)), id };
  batch(() => {
    updateWork(id, next);
    if (id !== puzzleId.value) openPuzzle(id);
  });
  return old;
}

const keepDraft = undoable(
  'draft',
  v.object({ ...draftSchema.entries, id: v.string() }),
  swapDraft,
);

/** Puts a program in a level's editor, and shows it there. Undo brings the draft back. */
export function loadProgram(id: string, source: string, from: Borrowed['from'] | 'best'): void {
  if (!findPuzzle(id) || source === workOn(id).draft) return;
  const isOwn = from === 'best' || workOn(id).best.some((win) => win.source === source);
  const old = swapDraft({
    id,
    draft: source,
    breakpoints: [],
    borrowed: isOwn ? null : { source, from },
  });
  keepDraft(`Load ${from === 'best' ? 'my best' : LENDER_NAMES[from]}`, old);
  if (from !== 'link') reveal('.cm-editor');
}
