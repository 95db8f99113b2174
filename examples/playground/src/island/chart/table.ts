// The chart's figures, for the open run and the one that it is compared with.
import uPlot from 'uplot';
import type { Kind } from '../kinds.js';
import type { World } from '../run/state.js';
import type { View } from '../view.js';

export const RECENT_TICKS = 200;
/** About one a pixel. More would only slow the chart. */
const MAX_POINTS = 700;

/** The ticks, then a line for each kind in each run. An amount is undefined where a run has none. */
export type Table = [ticks: number[], ...lines: (number | undefined)[][]];

export function kindsOfBoth(runs: readonly World[]): Kind[] {
  const all = runs.flatMap(({ kinds }) => kinds);
  return all.filter((kind) => all.find(({ name }) => name === kind.name) === kind);
}

export function isDrawn({ name, group }: Kind, lines: View['lines']): boolean {
  if (Array.isArray(lines)) return lines.includes(name);
  return lines === 'animals' ? group !== 'plants' : group === lines;
}

export function tableOf(
  runs: readonly World[],
  kinds: readonly Kind[],
  span: View['span'],
  most = MAX_POINTS,
): Table {
  const ends = runs.map(({ history }) => history.lastTick);
  const last = span === 'recent' ? ends[0] : Math.max(...ends);
  const first = span === 'recent' ? Math.max(0, last - RECENT_TICKS) : 0;
  const tables = runs.map((run, i) => {
    const own = Math.max(0, ends[i] - first);
    // A shorter run gets fewer points, so that both are sampled at the same ticks.
    const points = Math.ceil((most * Math.max(1, own)) / Math.max(1, last - first));
    const names = kinds.map(({ name }) => name).filter((name) => run.history.names.includes(name));
    const [ticks, ...lines] = run.history.lines(names, { span: own, points });
    const lineOf = ({ name }: Kind): number[] => lines[names.indexOf(name)] ?? ticks.map(() => 0);
    const inSpan = (_: number, row: number): boolean => ticks[row] >= first && ticks[row] <= last;
    return [ticks, ...kinds.map(lineOf)].map((column) => column.filter(inSpan));
  });
  return uPlot.join(tables as uPlot.AlignedData[]) as Table;
}
