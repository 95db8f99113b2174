// An SVG with a panel for each species, plant or measure. Runs and sweeps are both drawn this way.
import { printable } from '@kit/terminal';
import type { TopLevelSpec } from 'vega-lite';
import {
  ANIMAL_COLOR,
  lineLayers,
  MARK_COLOR,
  MAX_LINES,
  PLANT_COLOR,
  rowLayers,
  type Along,
} from './layers.js';

/** A value in its band. What is unknown is NaN. */
export type Point = Readonly<Record<'x' | 'mean' | 'low' | 'high', number>>;

export interface Panel {
  readonly name: string;
  readonly isPlant: boolean;
  /** The points of each of the chart's mixes. */
  readonly lines: readonly (readonly Point[])[];
}

interface Chart {
  readonly title: string;
  readonly subtitle: string[];
  /** Without it, each mix is a row. */
  readonly along?: Along;
  /** The name of each line, and what those names are values of. */
  readonly mixes: string[];
  readonly legend?: string;
  readonly marks?: readonly { readonly x: number; readonly mark: string }[];
}

const ROW_HEIGHT = 24;
const STYLE: TopLevelSpec['config'] = {
  font: 'Helvetica, Arial, sans-serif',
  background: 'white',
  padding: 12,
  view: { stroke: null },
  line: { strokeWidth: 1.5 },
  title: { anchor: 'start', fontSize: 16, subtitleFontSize: 12, subtitlePadding: 6, offset: 14 },
  header: { labelFontSize: 13, labelFontWeight: 'bold', labelAnchor: 'start', labelPadding: 2 },
  axis: { gridColor: '#e8e8e8', labelColor: '#444', titleColor: '#444', titleFontWeight: 'normal' },
  // Equal room for the labels keeps the panels in line.
  axisY: { minExtent: 48 },
  legend: {
    orient: 'top',
    direction: 'vertical',
    labelLimit: 600,
    titleLimit: 600,
    rowPadding: -12,
    symbolType: 'stroke',
    symbolOpacity: 1,
    symbolSize: 900,
  },
};

/** A few panels stand under each other, so that their times line up. */
function panelGrid(panels: number): { columns: number; width: number; height: number } {
  if (panels <= 4) return { columns: 1, width: 680, height: 120 };
  return panels <= 8
    ? { columns: 2, width: 320, height: 110 }
    : { columns: 4, width: 180, height: 90 };
}

/** The ends of a line, and its lowest and highest point in each column of pixels. */
function thinned(points: readonly Point[], width: number): Point[] {
  const span = points[points.length - 1].x - points[0].x;
  const extremes = new Map<number, [low: Point, high: Point]>();
  for (const point of points) {
    const pixel = Math.floor(((point.x - points[0].x) / span) * width);
    const [low, high] = extremes.get(pixel) ?? [point, point];
    extremes.set(pixel, [
      low.mean <= point.mean ? low : point,
      high.mean >= point.mean ? high : point,
    ]);
  }
  const kept = new Set([points[0], points.at(-1), ...[...extremes.values()].flat()]);
  return points.filter((point) => kept.has(point));
}

/** Draws the panels that `only` names, or else all that were ever other than zero. */
export async function drawChart(
  chart: Chart,
  all: readonly Panel[],
  only?: readonly string[],
): Promise<string> {
  const { along, mixes, marks = [] } = chart;
  const present = all.filter(({ lines }) => lines.flat().some(({ mean }) => mean));
  const named =
    only && [...new Set(only)].flatMap((name) => all.filter((panel) => panel.name === name));
  const panels = named ?? (present.length > 0 ? present : all);
  // More lines than can be told apart get a panel each.
  const apart = along !== undefined && mixes.length > MAX_LINES;
  const { columns, width, height } = panelGrid(panels.length * (apart ? mixes.length : 1));
  const values = panels.flatMap(({ name, isPlant, lines }, i) => {
    const color = isPlant ? PLANT_COLOR : ANIMAL_COLOR;
    // A count is drawn from 0. A measure, such as `rabbit.speed`, gets the range that it needs.
    const floor = name.includes('.') ? null : 0;
    const ceiling = lines.flat().reduce((most, { high }) => (high > most ? high : most), -Infinity);
    return lines.flatMap((points, j) => {
      const panel = printable(name + (isPlant ? ', kg' : '') + (apart ? `: ${mixes[j]}` : ''));
      const shared = { panel, order: i * mixes.length + j, mix: mixes[j], color, floor, ceiling };
      const kept = thinned(points, width).map((point) => ({
        ...point,
        low: Math.max(floor ?? -Infinity, point.low),
      }));
      return [...kept, ...marks].map((point) => ({ ...shared, ...point }));
    });
  });
  const overlaid = apart ? mixes.slice(0, 1) : mixes;
  const spec: TopLevelSpec = {
    title: {
      text: printable(chart.title),
      subtitle: chart.subtitle,
      subtitleColor: marks.length > 0 ? MARK_COLOR : 'black',
      limit: 1300,
    },
    data: { values },
    facet: { field: 'panel', sort: { field: 'order', op: 'min' }, title: null },
    columns,
    resolve: { scale: { [along ? 'y' : 'x']: 'independent' }, axis: { x: 'independent' } },
    spec: {
      width,
      height: along ? Math.max(height, overlaid.length * 16) : mixes.length * ROW_HEIGHT,
      layer: along
        ? lineLayers(along, overlaid, printable(chart.legend ?? ''), width)
        : rowLayers(),
    },
  };
  // The libraries take long to load, so only a run with --plot loads them.
  const [{ compile }, { parse, View }] = await Promise.all([import('vega-lite'), import('vega')]);
  const view = new View(parse(compile(spec, { config: STYLE }).spec), { renderer: 'none' });
  // XML has no way to write these two characters.
  return `${(await view.toSVG()).replace(/[\ufffe\uffff]/g, '\ufffd')}\n`;
}
