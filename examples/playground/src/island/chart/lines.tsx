// The drawn part of the chart, which a pointer or the arrow keys read tick by tick.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../shell/geometry.js';
import { isDark } from '../../shell/theme.js';
import { formatNumber } from '../../shell/words.js';
import { colourOf, formatAmount, formatShort, type Kind } from '../kinds.js';
import { Emoji, useSize } from '../parts.js';
import { focus, frame } from '../run/state.js';
import { view } from '../view.js';
import { LABEL, layOut, linesOf, type LinesProps } from './layout.js';
import { marksOf } from './marks.js';

/** The room around the lines, in pixels. */
const MARGIN = { top: 18, right: 36, bottom: 26, left: 46 };

const ONE_COLUMN = 6;
const ROWS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** Each kind's amounts at a tick, the largest first. */
function readAt({ runs, kinds }: LinesProps, tick: number): { kind: Kind; text: string }[] {
  const amounts = runs.map((run) => {
    const { ticks, lines } = linesOf(run, kinds, tick);
    return lines.map((line) => line[ticks.findIndex((other) => other >= tick)] ?? NaN);
  });
  const show = (kind: Kind, amount: number): string =>
    Number.isNaN(amount) ? '–' : formatAmount(kind, amount);
  return kinds
    .map((kind, i) => ({ kind, i, text: amounts.map((own) => show(kind, own[i])).join(' vs ') }))
    .sort((a, b) => amounts[0][b.i] - amounts[0][a.i]);
}

export function Lines(props: LinesProps): JSX.Element {
  const { runs, kinds, title, log } = props;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box).value;
  const cursor = useSignal<number>();
  const width = Math.max(1, size.width - MARGIN.left - MARGIN.right);
  const height = Math.max(1, size.height - MARGIN.top - MARGIN.bottom);

  const isRecent = view.span.value === 'recent';
  const { range, x, y, paths, labels } = layOut(props, { width, height }, isRecent);
  const { first, last, end } = range;
  const marks = marksOf(runs).filter(({ tick }) => tick >= first && tick <= end);

  /** The chart draws only a sample of a long run, but the cursor stops at all that the history has. */
  function point(tick: number, rowsOn = 0): void {
    const longest = runs.find(({ history }) => history.lastTick >= last) ?? runs[0];
    const { ticks } = linesOf(longest, [], first);
    const row = ticks.findLastIndex((other) => other <= tick) + rowsOn;
    cursor.value = Math.min(last, ticks[clamp(row, 0, ticks.length - 1)]);
  }
  function onPointer({ clientX }: PointerEvent): void {
    const left = clientX - (box.current?.getBoundingClientRect().left ?? 0) - MARGIN.left;
    point(Math.round(first + (left / width) * (end - first)));
  }
  function onKey(event: KeyboardEvent): void {
    const rows = ROWS[event.key];
    if (rows === undefined || event.altKey) return;
    event.preventDefault();
    point(cursor.value ?? last, rows);
  }
  const leave = (): void => (cursor.value = undefined);

  // Reading the frame also redraws the chart at every tick.
  const now = frame.value?.stats.tick ?? 0;
  const tick = clamp(cursor.value ?? now, first, last);
  const reading = cursor.value === undefined ? undefined : readAt(props, tick);
  const words = reading?.map(({ kind, text }) => `${kind.title} ${text}`).join(', ');
  const colour = (kind: Kind): string => colourOf(kind, isDark.value);
  const chosen = kinds.find(({ name }) => name === focus.value?.name);
  const lookOf = (kind: Kind): string => (chosen ? (kind === chosen ? 'chosen' : 'faded') : '');
  const upright = (at: number, look: string, top = 0, text = ''): JSX.Element => (
    <g key={at} class={look} transform={`translate(${x.at(at)})`}>
      <line y2={height} />
      <text y={top}>{text}</text>
    </g>
  );
  return (
    <div
      class="plot"
      ref={box}
      role="slider"
      tabIndex={0}
      aria-label={`${title}, on a ${log ? 'log' : 'linear'} scale. Arrow keys read it tick by tick.`}
      aria-valuemax={last}
      aria-valuenow={tick}
      aria-valuetext={words && `Tick ${formatNumber(tick)}: ${words}`}
      onKeyDown={onKey}
      onPointerMove={onPointer}
      onPointerDown={onPointer}
      onMouseLeave={leave}
      onBlur={leave}
    >
      <svg viewBox={`${-MARGIN.left} ${-MARGIN.top} ${size.width} ${size.height}`}>
        {y.marks.map((amount) => (
          <g key={amount} class="amount" transform={`translate(0 ${y.at(amount)})`}>
            <line x2={width} />
            <text x={-8}>{formatShort(amount)}</text>
          </g>
        ))}
        {x.marks.map((mark) => upright(mark, '', height + LABEL, formatNumber(mark)))}
        {marks.map(({ tick: at, number }, i) =>
          upright(
            at,
            'mark',
            -9,
            i > 0 && x.at(at) - x.at(marks[i - 1].tick) < LABEL ? '' : `${number}`,
          ),
        )}
        {paths.map((own, run) => (
          <g key={run} class={run > 0 ? 'lines dashed' : 'lines'}>
            {kinds.map((kind, i) => (
              <path key={i} class={lookOf(kind)} stroke={colour(kind)} d={own[i]} />
            ))}
          </g>
        ))}
        {/* So that no line is known by its colour alone. A line to them would read as data. */}
        {labels.map(({ kind, y: top, isGone }) => (
          <g key={kind.name} class={isGone ? 'end faded' : 'end'}>
            <circle cx={width + 10} cy={top} r={3} fill={colour(kind)} />
            <text x={width + 25} y={top}>
              {kind.emoji}
            </text>
          </g>
        ))}
        {reading && upright(tick, 'cursor')}
      </svg>
      {reading && (
        <div
          class={x.at(tick) < width / 2 ? 'readout right' : 'readout'}
          style={{ '--columns': reading.length > ONE_COLUMN ? 2 : 1 }}
        >
          <strong>Tick {formatNumber(tick)}</strong>
          {reading.map(({ kind, text }) => (
            <span key={kind.name}>
              <Emoji emoji={kind.emoji} /> {text}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
