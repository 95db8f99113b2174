// The program in the editor.
import { parseProgram } from '@kit/h-lang';
import { computed } from '@preact/signals';
import { reveal } from '../../shell/focus.js';
import type { Edit } from '../../store/collection.js';
import { replaceThing } from '../../store/things.js';
import { dialectOf, LENDER_NAMES } from '../wording.js';
import { drafts, wins, type Borrowed, type Draft } from './formats.js';
import { findPuzzle, puzzleId, titleOf } from './library.js';
import { rules } from './session.js';

const BLANK: Draft = { draft: '', breakpoints: [], borrowed: null };

export function draftOn(id: string): Draft {
  return drafts.get(id)?.data ?? BLANK;
}

export const work = computed(() => draftOn(puzzleId.value));
export const draft = computed(() => work.value.draft);
export const breakpoints = computed(() => work.value.breakpoints);
export const borrowed = computed(() => work.value.borrowed);

export const dialect = computed(() => dialectOf(rules.value));
export const parsed = computed(() => parseProgram(draft.value, { dialect: dialect.value }));

export const isBlank = computed(() => draft.value.trim() === '');
/** Whether the text has a `?` outside its comments, for the search to fill in. */
export const isTemplate = computed(() => draft.value.replace(/(#|\/\/).*/g, '').includes('?'));
/** Errors, then warnings. An empty editor is a beginning, not a mistake. */
export const problems = computed(() =>
  isBlank.value || isTemplate.value
    ? []
    : parsed.value.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity)),
);

export function saveTyping(id: string, next: Draft, edit: Edit): void {
  if (next.draft === draftOn(id).draft) drafts.extend(id, next);
  else drafts.addTyped(id, next, edit);
}

/** Puts a program in a level's editor. The draft that it replaces stays as an earlier version. */
export function loadProgram(id: string, source: string, from: Borrowed['from'] | 'best'): void {
  const [old, level] = [draftOn(id), findPuzzle(id)?.level];
  if (!level || source === old.draft) return;
  const isOwn =
    from === 'best' ||
    wins.all.value.some(
      ({ data }) => data.level === id && data.by === 'player' && data.source === source,
    );
  const next = { draft: source, breakpoints: [], borrowed: isOwn ? null : { source, from } };
  const name = from === 'best' ? 'your best' : LENDER_NAMES[from];
  if (old.draft.trim() === '') drafts.add(id, next);
  else replaceThing(drafts, id, next, `Replaced your draft for “${titleOf(level)}” with ${name}.`);
  if (from !== 'link') reveal('.cm-editor');
}
