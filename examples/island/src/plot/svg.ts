import type { TopLevelSpec } from 'vega-lite';

export const ANIMAL_COLOR = '#2f5f9e';
export const PLANT_COLOR = '#2e7d32';
export const MARK_COLOR = '#b3430b';

/** A panel for each value of the data's `panel`, in the order of its `order`. */
export const PANELS = {
  field: 'panel',
  type: 'nominal',
  sort: { field: 'order', op: 'min' },
  title: null,
} as const;

/** About one for each pixel of the widest panel. */
export const POINTS = 1000;

/** An axis of amounts. It starts at the data's `floor`, if that has one. */
export const AMOUNT = {
  type: 'quantitative',
  scale: { zero: false },
  axis: { title: null, tickCount: 4, format: ',~f' },
} as const;

/** A count is drawn from 0. A measure, such as `rabbit.speed`, gets the range that it needs. */
export const floorOf = (name: string): number | null => (name.includes('.') ? null : 0);

type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];

/** An unseen mark that stretches a panel's axis to the data's `floor` and `ceiling`. */
export function floorLayer(axis: 'x' | 'y'): Layer {
  return {
    transform: [
      { fold: ['floor', 'ceiling'], as: ['end', 'bound'] },
      { aggregate: [], groupby: ['panel', 'order', 'bound'] },
    ],
    mark: { type: 'rule', opacity: 0, aria: false },
    encoding: { [axis]: { field: 'bound', ...AMOUNT } },
  };
}

const STYLE: TopLevelSpec['config'] = {
  font: 'Helvetica, Arial, sans-serif',
  background: 'white',
  padding: 12,
  view: { stroke: null },
  title: { anchor: 'start', fontSize: 16, subtitleFontSize: 12, subtitlePadding: 6, offset: 14 },
  header: { labelFontSize: 13, labelFontWeight: 'bold', labelAnchor: 'start', labelPadding: 2 },
  axis: { gridColor: '#e8e8e8', labelColor: '#444', titleColor: '#444', titleFontWeight: 'normal' },
  // Equal room for the labels keeps the panels in line.
  axisY: { minExtent: 48 },
  legend: { orient: 'top', direction: 'vertical', labelLimit: 600, titleLimit: 600 },
};

/** How to lay out so many panels: a few stand under each other, so that their times line up. */
export function panelGrid(panels: number): { columns: number; width: number; height: number } {
  if (panels <= 4) return { columns: 1, width: 680, height: 110 };
  return panels <= 8
    ? { columns: 2, width: 320, height: 100 }
    : { columns: 4, width: 180, height: 90 };
}

/** Draws a Vega-Lite chart. The libraries take long to load, so only a run with --plot loads them. */
export async function renderSvg(chart: TopLevelSpec): Promise<string> {
  const [{ compile }, { parse, View }] = await Promise.all([import('vega-lite'), import('vega')]);
  const view = new View(parse(compile(chart, { config: STYLE }).spec), { renderer: 'none' });
  // XML has no way to write these two characters.
  return `${(await view.toSVG()).replace(/[\ufffe\uffff]/g, '\ufffd')}\n`;
}
