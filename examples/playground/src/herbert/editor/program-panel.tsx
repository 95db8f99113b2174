import type { EditorView } from '@codemirror/view';
import { toggleBreakpoint } from '@kit/h-lang/codemirror';
import { CircleDot } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Headline, Verdict } from './verdict.js';
import { parsed } from '../state/program.js';
import { puzzle } from '../state/session.js';
import { counted, figure } from '../wording.js';
import './editor.css';
import { Keypad } from './keypad.js';
import { Problems } from './problems.js';
import { mountEditor } from './view.js';

function ByteCount(): JSX.Element {
  const { bytes } = parsed.value;
  const limit = puzzle.value.level.byteLimit;
  if (limit === null) return <p class="bytes">{counted(bytes, 'byte')}</p>;
  return (
    <p class={bytes > limit ? 'bytes over' : 'bytes'}>
      <span class="gauge" style={{ '--full': Math.min(1, bytes / limit) }} />
      {figure(bytes)} / {counted(limit, 'byte')}
      {bytes > limit && `, ${figure(bytes - limit)} over`}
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
  }, [puzzle.value.id]);
  return (
    <section class="panel stack program" aria-label="Your program">
      <div class="row spread program-head">
        <h2>Your program</h2>
        <Headline />
        <ByteCount />
      </div>
      <div ref={host} />
      {view && <Keypad view={view} />}
      <div class="row spread legend">
        <p class="muted">
          <code>s</code> step <code>l</code> left <code>r</code> right
        </p>
        <button
          type="button"
          class="plain small"
          title="Set or clear a breakpoint at the cursor (F9)"
          onClick={() => view && toggleBreakpoint(view)}
        >
          <CircleDot /> Breakpoint
        </button>
      </div>
      <Verdict />
      {view && <Problems view={view} />}
    </section>
  );
}
