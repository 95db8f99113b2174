// The drawn part of the chart, which a pointer or the arrow keys read tick by tick.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../shell/geometry.js';
import { isDark } from '../../shell/theme.js';
import { formatNumber } from '../../shell/words.js';
import { colourOf, formatAmount, formatShort, type Kind } from '../kinds.js';
import { Emoji, useSize } from '../parts.js';
import { focus, frame, type World } from '../run/state.js';
import { view } from '../view.js';
import { marksOf } from './marks.js';
import { linearScale, logScale, spread, type Scale } from './scales.js';

export const RECENT_TICKS = 200;
/** The width of the time axis at the start, so that the first ticks do not fill it. */
const LEAST_TICKS = 40;
/** The room around the lines, and the height of a label, in pixels. */
const MARGIN = { top: 18, right: 36, bottom: 26, left: 46 };
const LABEL = 15;
const ONE_COLUMN = 6;
const ROWS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

interface LinesProps {
  /** The open run, and the one that it is compared with, which is dashed. */
  readonly runs: readonly World[];
  readonly kinds: readonly Kind[];
  readonly title: string;
  readonly log?: boolean;
}

/** A run's ticks from `first` on, and the amounts of each kind. A kind that it lacks has 0. */
function linesOf(
  { history }: World,
  kinds: readonly Kind[],
  first: number,
  points?: number,
): { ticks: number[]; lines: number[][] } {
  const names = kinds.map(({ name }) => name).filter((name) => history.names.includes(name));
  const [ticks, ...own] = history.lines(names, {
    span: Math.max(0, history.lastTick - first),
    points,
  });
  return { ticks, lines: kinds.map(({ name }) => own[names.indexOf(name)] ?? ticks.map(() => 0)) };
}

function amountScale(amounts: readonly number[], { kinds, log }: LinesProps): Scale {
  const least = amounts.reduce((a, b) => Math.min(a, b), amounts.at(0) ?? 1);
  const most = amounts.reduce((a, b) => Math.max(a, b), least);
  if (log) return logScale(least / 1.25, most * 1.25);
  if (kinds.at(0)?.group !== 'measures') return linearScale(0, Math.max(1, most) * 1.05, 6);
  // A measure may be negative, or change little beside its size.
  const margin = (most - least) / 10 || 1;
  return linearScale(least - margin, most + margin, 4);
}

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

  const now = frame.value?.stats.tick ?? 0;
  const isRecent = view.span.value === 'recent';
  const first = isRecent ? Math.max(0, now - RECENT_TICKS) : 0;
  const last = isRecent ? now : Math.max(...runs.map(({ history }) => history.lastTick));
  const end = Math.max(last, first + LEAST_TICKS);
  // About one point a pixel. More would only slow the chart.
  const tables = runs.map((run) => linesOf(run, kinds, first, Math.ceil(width)));
  // A log axis has no zero: the line of a species ends where it died out.
  const isDrawn = (amount: number): boolean => (log ? amount > 0 : !Number.isNaN(amount));
  const time = linearScale(first, end, Math.min(LEAST_TICKS, Math.ceil(width / 70)));
  const scale = amountScale(tables.flatMap(({ lines }) => lines.flat()).filter(isDrawn), props);
  const x = (tick: number): number => time.at(tick) * width;
  const y = (amount: number): number => (isDrawn(amount) ? 1 - scale.at(amount) : 1) * height;

  function pathOf(ticks: readonly number[], line: readonly number[]): string {
    const isShown = (row: number): boolean =>
      ticks[row] >= first && ticks[row] <= last && isDrawn(line[row]);
    const point = (tick: number, row: number): string =>
      `${isShown(row - 1) ? 'L' : 'M'}${x(tick).toFixed(1)} ${y(line[row]).toFixed(1)}`;
    return ticks.map((tick, row) => (isShown(row) ? point(tick, row) : '')).join('');
  }

  // Each line has an emoji, so that none is known by its colour alone. They stand in the margin,
  // as a line to them would read as data. A kind that the open run lacks goes by the other.
  const ends = kinds
    .map((kind, i) => ({
      kind,
      amount: tables.map(({ lines }) => lines[i].at(-1)).find(Boolean) ?? 0,
    }))
    .sort((a, b) => b.amount - a.amount);
  const places = spread(
    ends.map(({ amount }) => y(amount)),
    Math.min(LABEL, height / ends.length),
    height,
  );

  /** The chart draws only a sample of a long run, but the cursor stops at all that the history has. */
  function point(tick: number, rowsOn = 0): void {
    const { ticks } = linesOf(
      runs.find(({ history }) => history.lastTick >= last) ?? runs[0],
      [],
      first,
    );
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

  const tick = clamp(cursor.value ?? last, first, last);
  const reading = cursor.value === undefined ? undefined : readAt(props, tick);
  const words = reading?.map(({ kind, text }) => `${kind.title} ${text}`).join(', ');
  const colour = (kind: Kind): string => colourOf(kind, isDark.value);
  const chosen = kinds.find(({ name }) => name === focus.value?.name);
  const lookOf = (kind: Kind): string => (chosen ? (kind === chosen ? 'chosen' : 'faded') : '');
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
        {scale.marks.map((amount) => (
          <g key={amount} class="amount" transform={`translate(0 ${y(amount)})`}>
            <line x2={width} />
            <text x={-8}>{formatShort(amount)}</text>
          </g>
        ))}
        {time.marks.map((mark) => (
          <g key={mark} transform={`translate(${x(mark)})`}>
            <line y2={height} />
            <text y={height + LABEL}>{formatNumber(mark)}</text>
          </g>
        ))}
        {marksOf(runs)
          .filter((mark) => mark.tick >= first && mark.tick <= end)
          .map((mark) => (
            <g key={mark.tick} class="mark" transform={`translate(${x(mark.tick)})`}>
              <line y2={height} />
              <text y={-9}>{mark.number}</text>
            </g>
          ))}
        {tables.map(({ ticks, lines }, run) => (
          <g key={run} class={run > 0 ? 'lines dashed' : 'lines'}>
            {kinds.map((kind, i) => (
              <path
                key={i}
                class={lookOf(kind)}
                stroke={colour(kind)}
                d={pathOf(ticks, lines[i])}
              />
            ))}
          </g>
        ))}
        {ends.map(({ kind, amount }, i) => (
          <g
            key={kind.name}
            class={amount ? 'end' : 'end faded'}
            transform={`translate(${width} ${places[i]})`}
          >
            <circle cx={10} r={3} fill={colour(kind)} />
            <text x={25}>{kind.emoji}</text>
          </g>
        ))}
        {reading && <line class="cursor" x1={x(tick)} x2={x(tick)} y2={height} />}
      </svg>
      {reading && (
        <div
          class={x(tick) < width / 2 ? 'readout right' : 'readout'}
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
