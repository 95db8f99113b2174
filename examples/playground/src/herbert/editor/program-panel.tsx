import { deleteCharBackward, insertNewline, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import type { Span } from '@kit/h-lang';
import { toggleBreakpoint } from '@kit/h-lang/codemirror';
import {
  CircleDot,
  CircleX,
  CornerDownLeft,
  Delete,
  History,
  TriangleAlert,
  Undo2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, instead } from '../../shell/controls.js';
import { opener } from '../../shell/dialog.js';
import { count, formatNumber } from '../../shell/words.js';
import { EarlierPrograms } from '../dialogs/earlier.js';
import { puzzle } from '../state/library.js';
import { draft, isTemplate, parsed, problems } from '../state/program.js';
import { Headline, Verdict } from './verdict.js';
import { mountEditor, typeText } from './view.js';
import './editor.css';

const KEYS = Array.from('1234567890' + 'slrabcXYZT' + '():,+-?');

/** H's common characters, which a phone's keyboard spreads over three pages. */
function Keypad({ view }: { readonly view: EditorView }): JSX.Element {
  return (
    // A press leaves the focus, and with it the phone's own keyboard, as it is.
    <div class="keypad" role="group" aria-label="Keypad" onMouseDown={instead()}>
      {KEYS.map((key) => (
        <Button key={key} onClick={() => typeText(view, key)}>
          {key}
        </Button>
      ))}
      <Button icon={Undo2} aria-label="Undo typing" onClick={() => undo(view)} />
      <Button icon={CornerDownLeft} aria-label="New line" onClick={() => insertNewline(view)} />
      <Button icon={Delete} aria-label="Backspace" onClick={() => deleteCharBackward(view)} />
    </div>
  );
}

const MAX_SHOWN = 3;

/** The first few problems. Choosing one selects its place. */
function Problems({ view }: { readonly view: EditorView }): JSX.Element | null {
  if (problems.value.length === 0) return null;
  const select =
    ({ start, end }: Span) =>
    (): void => {
      view.dispatch({ selection: { anchor: start, head: end }, scrollIntoView: true });
      view.focus();
    };
  return (
    <ul class="problems" aria-label="Problems">
      {problems.value.slice(0, MAX_SHOWN).map(({ severity, span, message, mend }, index) => (
        <li key={index}>
          <Button class={`plain ${severity}`} onClick={select(span)}>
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

function ByteCount(): JSX.Element {
  const { bytes } = parsed.value;
  const limit = puzzle.value.level.byteLimit;
  if (limit === null) return <p class="bytes">{count(bytes, 'byte')}</p>;
  return (
    <p class={bytes > limit ? 'bytes over' : 'bytes'}>
      <span class="gauge" style={{ '--full': Math.min(1, bytes / limit) }} />
      {formatNumber(bytes)} / {count(limit, 'byte')}
      {bytes > limit && `, ${formatNumber(bytes - limit)} over`}
    </p>
  );
}

export function ProgramPanel(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView | null>(null);
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const [mounted, unmount] = mountEditor(host.current);
    setView(mounted);
    return unmount;
  }, []);
  return (
    <section class="panel stack program" aria-label="Your program">
      <div class="row spread program-head">
        <h2>Your program</h2>
        <Headline />
        <ByteCount />
      </div>
      <div ref={host} class={isTemplate.value ? 'template' : undefined} />
      {view && <Keypad view={view} />}
      <div class="row legend">
        <p class="muted">
          <code>s</code> step <code>l</code> left <code>r</code> right
        </p>
        <Button icon={History} class="small" onClick={opener(<EarlierPrograms />)}>
          Earlier versions
        </Button>
        <Button
          icon={CircleDot}
          class="small"
          title="Set or clear a breakpoint at the cursor (F9)"
          onClick={() => view && toggleBreakpoint(view)}
        >
          Breakpoint
        </Button>
      </div>
      <Verdict />
      {view && <Problems view={view} />}
    </section>
  );
}
