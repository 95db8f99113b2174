import type { EditorView } from '@codemirror/view';
import { toggleBreakpoint } from '@kit/h-lang/codemirror';
import { CircleDot, History } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { opener } from '../../shell/dialog.js';
import { count, formatNumber } from '../../shell/numbers.js';
import { EarlierPrograms } from '../dialogs/earlier.js';
import { Headline, Verdict } from './verdict.js';
import { isTemplate, parsed } from '../state/program.js';
import { puzzle } from '../state/library.js';
import './editor.css';
import { Keypad } from './keypad.js';
import { Problems } from './problems.js';
import { mountEditor } from './view.js';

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
          <code>s</code> step <code>l</code> left <code>r</code> right <code>#</code> comment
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
