import { effect, useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Segmented } from '../../shell/segmented.js';
import { isDark } from '../../shell/theme.js';
import type { Kind } from '../kinds.js';
import { formatAmount, formatCount } from '../numbers.js';
import { focus, frame, world } from '../run/state.js';
import { useSize } from '../size.js';
import { setView, view } from '../view.js';
import { createPlot } from './plot.js';

const RECENT_TICKS = 200;
/** About one a pixel. More would only slow the chart. */
const MAX_POINTS = 700;

interface Reading {
  readonly tick: number;
  readonly amounts: readonly { kind: Kind; amount: number }[];
  readonly left: boolean;
}

function Readout({ of }: { readonly of: ReadonlySignal<Reading | undefined> }): JSX.Element | null {
  if (!of.value) return null;
  const { tick, amounts, left } = of.value;
  return (
    <div class={left ? 'readout right' : 'readout'} aria-hidden="true">
      <strong>Tick {formatCount(tick)}</strong>
      {amounts
        .toSorted((a, b) => b.amount - a.amount)
        .map(({ kind, amount }) => (
          <span key={kind.name}>
            <span class="emoji">{kind.emoji}</span> {formatAmount(kind, amount)}
          </span>
        ))}
    </div>
  );
}

function Plot(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const reading = useSignal<Reading | undefined>(undefined);
  const [shown, lines, log, dark, chosen] = [
    world.value,
    view.lines.value,
    view.axis.value === 'log',
    isDark.value,
    focus.value,
  ];

  useLayoutEffect(() => {
    if (!box.current || !shown) return undefined;
    const { history } = shown;
    const kinds = shown.kinds.filter(({ group }) =>
      lines === 'animals' ? group !== 'plants' : group === lines,
    );
    let data: [number[], ...(number | null)[][]] | undefined;
    const plot = createPlot(box.current, {
      kinds,
      focus: kinds.find((kind) => kind === chosen),
      log,
      dark,
      onHover(hover) {
        const [ticks, ...series] = data ?? [[]];
        const tick = hover && ticks.at(hover.row);
        if (!hover || tick === undefined) reading.value = undefined;
        else {
          const amounts = kinds.map((kind, i) => ({ kind, amount: series[i][hover.row] ?? 0 }));
          reading.value = { tick, amounts, left: hover.left };
        }
      },
    });
    const stop = effect(() => {
      if (frame.value?.world !== shown) return;
      const [ticks, ...amounts] = history.lines(
        kinds.map(({ name }) => name),
        { span: view.span.value === 'recent' ? RECENT_TICKS : Infinity, points: MAX_POINTS },
      );
      // A log axis has no zero: the line of a species ends where it died out.
      const series = amounts.map((line) =>
        line.map((amount) => (log && amount === 0 ? null : amount)),
      );
      data = [ticks, ...series];
      const { width } = size.value;
      if (width > 0 && (width !== plot.width || size.value.height !== plot.height)) {
        plot.setSize(size.value);
      }
      plot.setData(data);
    });
    return () => {
      stop();
      plot.destroy();
    };
  }, [shown, lines, log, dark, chosen, size, reading]);

  const what =
    lines === 'plants' ? 'the weight of each plant' : `the number of ${lines} by species`;
  return (
    <div class="plot">
      <div
        ref={box}
        role="img"
        aria-label={`Chart of ${what}, tick by tick, on a ${view.axis.value} scale. The CSV export has its figures.`}
      />
      <Readout of={reading} />
    </div>
  );
}

export function Chart(): JSX.Element {
  return (
    <section class="panel stack chart" aria-labelledby="chart-title">
      <div class="row">
        <h2 id="chart-title">{view.lines.value === 'plants' ? 'Plants, in kg' : 'Population'}</h2>
        <Segmented
          label="Lines"
          options={{ animals: 'Animals', hunters: 'Hunters', grazers: 'Grazers', plants: 'Plants' }}
          value={view.lines.value}
          onChange={(lines) => {
            setView({ lines });
          }}
        />
        <Segmented
          label="Scale"
          options={{ log: 'Log', linear: 'Linear' }}
          value={view.axis.value}
          onChange={(axis) => {
            setView({ axis });
          }}
        />
        <Segmented
          label="Ticks shown"
          options={{ all: 'Whole run', recent: `Last ${RECENT_TICKS}` }}
          value={view.span.value}
          onChange={(span) => {
            setView({ span });
          }}
        />
      </div>
      <Plot />
    </section>
  );
}
