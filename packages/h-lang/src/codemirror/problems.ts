import { linter, type Diagnostic } from '@codemirror/lint';
import type { EditorState } from '@codemirror/state';
import { formatMend, formatMessage } from '../check/format-diagnostics.js';
import { languageOptions, parseField } from './parse.js';

const MAX_UNDERLINED = 50;
/** Long enough that a bracket is not called unclosed between two keys. */
const DELAY_MS = 250;

function problemsOf(state: EditorState): Diagnostic[] {
  const { source, diagnostics } = state.field(parseField);
  const { messages } = state.facet(languageOptions);
  // An empty editor is a beginning, not a mistake.
  if (source.trim() === '') return [];
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning');
  return [...errors, ...warnings].slice(0, MAX_UNDERLINED).map((problem) => ({
    from: problem.span.start,
    to: problem.span.end,
    severity: problem.severity,
    message: `${formatMessage(problem, messages)} ${formatMend(problem, messages)}`,
  }));
}

export const problems = linter(({ state }) => problemsOf(state), {
  delay: DELAY_MS,
  needsRefresh: ({ state, startState }) =>
    state.facet(languageOptions) !== startState.facet(languageOptions),
});
