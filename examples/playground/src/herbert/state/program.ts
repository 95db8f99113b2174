// The program in the editor.
import { computed } from '@preact/signals';
import { parseProgram } from '@kit/h-lang';
import { updateWork, workOn } from './progress.js';
import { puzzle, rules } from './session.js';

export const draft = computed(() => workOn(puzzle.value.id).draft);
export const breakpoints = computed(() => workOn(puzzle.value.id).breakpoints);

export const parsed = computed(() =>
  parseProgram(draft.value, { dialect: rules.value === 'hoj' ? 'hoj' : 'standard' }),
);

export const isBlank = computed(() => draft.value.trim() === '');
/** An empty editor is a beginning, not a mistake. */
export const problems = computed(() => (isBlank.value ? [] : parsed.value.diagnostics));

/** The editor's line ends, so that offsets into the two agree. */
export function withPlainLineEnds(source: string): string {
  return source.replace(/\r\n?/g, '\n');
}

/** Replaces the program. The editor's undo brings the old one back. */
export function loadProgram(source: string): void {
  const text = withPlainLineEnds(source);
  if (text !== draft.value) updateWork(puzzle.value.id, { draft: text, breakpoints: [] });
}
