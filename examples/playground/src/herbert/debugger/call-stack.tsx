import type { Binding, Frame, PendingCall } from '@kit/h-lang';
import type { JSX } from 'preact';
import { count } from '../../shell/numbers.js';
import { draft } from '../state/program.js';
import type { Still } from '../workers/run.worker.js';

/** A value with a length is cut off anyway, so it may as well fit on a line. */
const START_SHOWN = 20;

function Bindings({ args }: { readonly args: readonly Binding[] }): JSX.Element {
  return (
    <>
      {args.map(({ name, value, length }) => (
        <span class="binding" key={name}>
          <code>
            <b>{name}</b>={length ? `${String(value).slice(0, START_SHOWN)}…` : value}
          </code>
          <span class="muted">
            {value === '' && 'nothing'}
            {length && ` ${count(length, 'character')}`}
          </span>{' '}
        </span>
      ))}
    </>
  );
}

function NextCall({ procedure, args, skipped }: PendingCall): JSX.Element {
  return (
    <li class="next">
      <strong>Next: {procedure}</strong> <Bindings args={args} />
      {skipped && <span class="muted">It is skipped, as a number is 0 or less.</span>}
    </li>
  );
}

function nameOf({ kind, procedure }: Frame): string {
  if (kind !== 'argument') return procedure ?? 'Main line';
  return `Code passed by ${procedure ?? 'the main line'}`;
}

function Row({ frame }: { readonly frame: Frame }): JSX.Element {
  return (
    <li>
      <strong>{nameOf(frame)}</strong> <Bindings args={frame.args} />
      <span class="muted at">
        at <code>{draft.value.slice(frame.span.start, frame.span.end)}</code>
      </span>
    </li>
  );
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
        {call && <NextCall {...call} />}
        {stack.map((frame, index) => (
          <Row key={index} frame={frame} />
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
