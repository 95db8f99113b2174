// The drawn part of the chart, which a pointer or the arrow keys read tick by tick.
import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type uPlot from 'uplot';
import { isDark } from '../../shell/theme.js';
import type { Kind } from '../kinds.js';
import { clamp } from '../numbers.js';
import { focus, frame, type World } from '../run/state.js';
import { useSize } from '../size.js';
import { view } from '../view.js';
import { marksOf } from './marks.js';
import { createPlot } from './plot.js';
import { inWords, Readout, valuesAt, type Reading } from './readout.js';
import { tableOf, type Table } from './table.js';

const ROWS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

interface LinesProps {
  readonly runs: readonly World[];
  readonly kinds: readonly Kind[];
  readonly title: string;
  readonly log: boolean;
}

export function Lines({ runs, kinds, title, log }: LinesProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot | undefined>(undefined);
  const size = useSize(box);
  const reading = useSignal<Reading | undefined>(undefined);
  const [dark, chosen] = [isDark.value, focus.value?.name];

  useLayoutEffect(() => {
    if (!box.current) return undefined;
    let table: Table = [[]];
    const plot = createPlot(box.current, {
      kinds,
      runs: runs.length,
      marks: marksOf(runs),
      focus: kinds.find(({ name }) => name === chosen),
      log,
      dark,
      onCursor(row, isInLeftHalf) {
        const tick = row === undefined ? undefined : table[0].at(row);
        if (row === undefined || tick === undefined) reading.value = undefined;
        else reading.value = { tick, values: valuesAt(table, kinds, row), isInLeftHalf };
      },
    });
    chart.current = plot;
    const stop = effect(() => {
      if (frame.value?.world !== runs[0]) return;
      table = tableOf(runs, kinds, view.span.value);
      const [ticks, ...lines] = table;
      const { width, height } = size.value;
      if (width > 0 && (width !== plot.width || height !== plot.height)) plot.setSize(size.value);
      // A log axis has no zero: the line of a species ends where it died out.
      const drawn = lines.map((line) =>
        line.map((amount) => ((log && amount === 0) || Number.isNaN(amount) ? null : amount)),
      );
      plot.setData([ticks, ...drawn]);
    });
    return () => {
      stop();
      plot.destroy();
      reading.value = undefined;
    };
  }, [runs, kinds, log, dark, chosen, size, reading]);

  /** The chart draws only a sample of a long run, but the keys read all that the history has. */
  function move(plot: uPlot, rows: number): void {
    const table = tableOf(runs, kinds, view.span.peek(), Infinity);
    const [ticks] = table;
    const from = reading.value ? ticks.indexOf(reading.value.tick) : ticks.length - 1;
    const row = clamp(from + rows, 0, ticks.length - 1);
    const left = plot.valToPos(ticks[row], 'x');
    plot.setCursor({ left, top: 1 }, false);
    const isInLeftHalf = left < plot.over.clientWidth / 2;
    reading.value = { tick: ticks[row], values: valuesAt(table, kinds, row), isInLeftHalf };
  }

  const { lastTick } = runs[0].history;
  return (
    <div class="plot">
      <div
        ref={box}
        role="slider"
        tabIndex={0}
        aria-label={`${title}, on a ${log ? 'log' : 'linear'} scale. Arrow keys read it tick by tick.`}
        aria-valuemin={0}
        aria-valuemax={Math.max(lastTick, reading.value?.tick ?? 0)}
        aria-valuenow={reading.value?.tick ?? lastTick}
        aria-valuetext={reading.value && inWords(reading.value)}
        onKeyDown={(event) => {
          const rows = ROWS[event.key];
          if (rows === undefined || event.altKey || !chart.current) return;
          event.preventDefault();
          move(chart.current, rows);
        }}
        onBlur={() => chart.current?.setCursor({ left: -10, top: -10 })}
      />
      {reading.value && <Readout {...reading.value} />}
    </div>
  );
}
