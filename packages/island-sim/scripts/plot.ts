// npm run plot -- PRESET TICKS: draws docs/PRESET.svg from a run of the built package on seed 1,
// and prints each panel's mean over the second half of the run.
import { writeFileSync } from 'node:fs';
import { createIsland, type PresetName } from '@kit/island-sim';

const [preset = 'classic', ticks = '1000'] = process.argv.slice(2);
const COLUMNS = 4;
const PANEL = { width: 200, height: 100 };
const PLOT = { width: 180, height: 56 };
const TOP = 36;

const island = await createIsland({ seed: 1, config: { preset: preset as PresetName } });
const history = [island.stats];
for await (const stats of island.ticks({ ticks: Number(ticks) })) history.push(stats);
const samples = history.filter(({ tick }) => tick % Math.ceil(Number(ticks) / PLOT.width) === 0);

function panel(name: string, values: readonly number[], colour: string, place: number): string {
  const peak = Math.max(...values);
  const points = values.map((value, i) => {
    const x = (i / (values.length - 1)) * PLOT.width;
    return `${x.toFixed(0)},${(PLOT.height * (1 - value / Math.max(1, peak))).toFixed(1)}`;
  });
  const late = values.slice(values.length >> 1);
  console.log(name, Math.round(late.reduce((a, b) => a + b) / late.length));
  const x = 14 + (place % COLUMNS) * PANEL.width;
  const y = TOP + 28 + Math.floor(place / COLUMNS) * PANEL.height;
  return `<g transform="translate(${x} ${y})">
<text y="-8">${name}</text>
<text x="${PLOT.width}" y="-8" text-anchor="end" fill="#666" font-size="11">peak ${Math.round(peak).toLocaleString('en')}</text>
<path d="M0,0V${PLOT.height}H${PLOT.width}" fill="none" stroke="#ccc"/>
<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="1.5"/>
</g>`;
}

const panels = Object.entries(island.config.species).map(([name, { eatsPercent }], place) => {
  const values = samples.map(({ population }) => population[name]);
  return panel(name, values, 'plant' in eatsPercent ? '#1f6fb2' : '#c0392b', place);
});
panels.push(
  panel(
    'plants, kg',
    samples.map(({ plantsKg }) => plantsKg),
    '#2e8540',
    panels.length,
  ),
);

const width = COLUMNS * PANEL.width + 8;
const height = TOP + Math.ceil(panels.length / COLUMNS) * PANEL.height;
writeFileSync(
  new URL(`../docs/${preset}.svg`, import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="14" y="22" font-weight="bold">Preset ${preset}, seed 1, ticks 0 to ${ticks}. Each panel runs from 0 to its peak.</text>
${panels.join('\n')}
</svg>
`,
);
