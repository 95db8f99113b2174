import type { Frame } from '@kit/h-lang';
import type { JSX } from 'preact';
import { still } from '../state/player.js';
import { preview } from '../state/preview.js';
import { draft } from '../state/program.js';
import { isPlaying } from '../state/session.js';
import { counted, figure } from '../wording.js';

const COMMANDS = { s: 'step', l: 'turn left', r: 'turn right' };

function nameOf({ kind, procedure }: Frame): string {
  const line = procedure ?? 'main';
  return kind === 'argument' ? `argument in ${line}` : line;
}

function Frames(): JSX.Element {
  if (!still.value) {
    return (
      <p class="frames muted">
        Run or step to see each command and the calls that led to it. Click a line number to stop
        there.
      </p>
    );
  }
  const { stack, depth } = still.value;
  return (
    <ol class="frames" aria-label="Calls, innermost first" tabIndex={0}>
      {stack.map((frame, index) => (
        <li key={index}>
          <strong>{nameOf(frame)}</strong>
          <code class="bindings">
            {frame.args.map(({ name, value }) => (
              <span key={name}>
                <span class="h-parameter">{name}</span>={value === '' ? '(empty)' : value}{' '}
              </span>
            ))}
          </code>
          <code class="muted at">{draft.value.slice(frame.span.start, frame.span.end)}</code>
        </li>
      ))}
      {depth > stack.length && (
        <li class="muted">and {counted(depth - stack.length, 'more call')}</li>
      )}
    </ol>
  );
}

export function CallStack(): JSX.Element {
  const moment = still.value;
  return (
    <section class="panel stack" aria-labelledby="stack-heading">
      <div class="row spread stack-head">
        <h2 id="stack-heading">Call stack</h2>
        <p class="row" aria-live={isPlaying.value ? 'off' : 'polite'} aria-atomic>
          {moment?.atBreakpoint && <span class="badge stop">Breakpoint</span>}
          {moment?.command && (
            <>
              <span class="badge command">
                <code>{moment.command}</code> · {COMMANDS[moment.command]}
              </span>
              <span class="badge">
                {figure(moment.pressed)} / {counted(preview.value?.total ?? 0, 'pad')}
              </span>
            </>
          )}
        </p>
      </div>
      <Frames />
    </section>
  );
}
