import type { EditorView } from '@codemirror/view';
import { CircleX, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { draft, problems } from '../state/program.js';
import { counted } from '../wording.js';

const MAX_SHOWN = 3;

/** The first few problems, errors before warnings. Choosing one selects its place. */
export function Problems({ view }: { readonly view: EditorView }): JSX.Element | null {
  if (problems.value.length === 0) return null;
  const sorted = problems.value.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <ul class="problems" aria-label="Problems">
      {sorted.slice(0, MAX_SHOWN).map(({ severity, span, message, mend }, index) => (
        <li key={index}>
          <button
            type="button"
            class={`plain ${severity}`}
            onClick={() => {
              const selection = { anchor: span.start, head: span.end };
              view.dispatch({ selection, scrollIntoView: true });
              view.focus();
            }}
          >
            {severity === 'error' ? <CircleX /> : <TriangleAlert />}
            <span>
              <span class="visually-hidden">{severity}: </span>
              Line {draft.value.slice(0, span.start).split('\n').length}: {message}{' '}
              <span class="muted">{mend}</span>
            </span>
          </button>
        </li>
      ))}
      {sorted.length > MAX_SHOWN && (
        <li class="muted">and {counted(sorted.length - MAX_SHOWN, 'more problem')}</li>
      )}
    </ul>
  );
}
