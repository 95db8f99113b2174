import type { EditorView } from '@codemirror/view';
import { CircleX, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { count } from '../../shell/numbers.js';
import { draft, problems } from '../state/program.js';

const MAX_SHOWN = 3;

/** The first few problems. Choosing one selects its place. */
export function Problems({ view }: { readonly view: EditorView }): JSX.Element | null {
  if (problems.value.length === 0) return null;
  return (
    <ul class="problems" aria-label="Problems">
      {problems.value.slice(0, MAX_SHOWN).map(({ severity, span, message, mend }, index) => (
        <li key={index}>
          <Button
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
          </Button>
        </li>
      ))}
      {problems.value.length > MAX_SHOWN && (
        <li class="muted">and {count(problems.value.length - MAX_SHOWN, 'more problem')}</li>
      )}
    </ul>
  );
}
