import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { notify } from '../../shell/notices.js';
import { pendingStop, remark } from '../run/state.js';

const TICK = 'A tick is one round: plants grow; animals age, eat, breed and move.';

/** The line under Play: why the run stopped or what was just done, and the stop rules ahead. */
export function Status(): JSX.Element {
  const line = useRef<HTMLParagraphElement>(null);
  const text = remark.value;
  useEffect(() => {
    // Someone who watches the chart must learn why it stopped, without being scrolled away.
    const isOutOfSight = (line.current?.getBoundingClientRect().bottom ?? 0) < 0;
    if (text.startsWith('Stop') && isOutOfSight) notify({ topic: 'stop', text, until: remark });
  }, [text]);
  return (
    <p ref={line} class="status" role="status">
      {text ? <strong>{text}</strong> : <span class="muted">{TICK}</span>} {pendingStop}
    </p>
  );
}
