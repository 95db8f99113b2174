// The program in the editor.
import { computed } from '@preact/signals';
import { parseProgram } from '@kit/h-lang';
import { updateWork, workOn } from './progress.js';
import { puzzle, rules } from './session.js';

export const draft = computed(() => workOn(puzzle.value.id).draft);
export const breakpoints = computed(() => workOn(puzzle.value.id).breakpoints);

export const dialect = computed(() => (rules.value === 'hoj' ? 'hoj' : 'standard'));
export const parsed = computed(() => parseProgram(draft.value, { dialect: dialect.value }));

export const isBlank = computed(() => draft.value.trim() === '');
/** Errors, then warnings. An empty editor is a beginning, not a mistake. */
export const problems = computed(() =>
  isBlank.value
    ? []
    : parsed.value.diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity)),
);

/** Replaces the program. The editor's undo brings the old one back. */
export function loadProgram(source: string): void {
  if (source !== draft.value) updateWork(puzzle.value.id, { draft: source, breakpoints: [] });
}
