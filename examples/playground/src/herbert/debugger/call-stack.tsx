import type { Binding, Frame } from '@kit/h-lang';
import type { JSX } from 'preact';
import { count } from '../../shell/words.js';
import { draft } from '../state/program.js';
import type { Still } from '../workers/run.worker.js';

/** A value with a length is cut off anyway, so it may as well fit on a line. */
const START_SHOWN = 20;

function showBinding({ name, value, length }: Binding): JSX.Element {
  return (
    <span class="binding" key={name}>
      <code>
        <b>{name}</b>={length ? `${String(value).slice(0, START_SHOWN)}…` : value}
      </code>
      <span class="muted">
        {length ? ` ${count(length, 'character')}` : value === '' && 'nothing'}
      </span>{' '}
    </span>
  );
}

function nameOf({ kind, procedure }: Frame): string {
  if (kind !== 'argument') return procedure ?? 'Main line';
  return `Code passed by ${procedure ?? 'the main line'}`;
}

export function CallStack({ moment }: { readonly moment: Still | null }): JSX.Element {
  if (!moment) {
    return (
      <p class="muted">
        Run or step to see each command and the calls that led to it. Click a line number to stop
        there.
      </p>
    );
  }
  const { call, stack, depth, pending } = moment;
  return (
    <div class="sheet" role="group" aria-label="Call stack" tabIndex={0}>
      <ol class="frames" aria-label="Calls, innermost first">
        {call && (
          <li class="next">
            <strong>Next: {call.procedure}</strong> {call.args.map(showBinding)}
            {call.skipped && <span class="muted">It is skipped, as a number is 0 or less.</span>}
          </li>
        )}
        {stack.map((frame, index) => (
          <li key={index}>
            <strong>{nameOf(frame)}</strong> {frame.args.map(showBinding)}
            <span class="muted at">
              at <code>{draft.value.slice(frame.span.start, frame.span.end)}</code>
            </span>
          </li>
        ))}
        {depth > stack.length && (
          <li class="muted">and {count(depth - stack.length, 'more call')}</li>
        )}
      </ol>
      <p class="pending">
        <span class="muted">Left to run:</span> {pending ? <code>{pending}</code> : 'nothing'}
      </p>
      {stack.some(({ kind }) => kind === 'argument') && (
        <p class="muted">Code that is passed as an argument runs when its parameter is reached.</p>
      )}
      {stack.length > 0 && (
        <p class="muted">
          A call at the very end of a line, a tail call, takes its caller’s place in this list.
        </p>
      )}
    </div>
  );
}
