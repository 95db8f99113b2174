// The land, drawn at one unit to a cell so that the browser does the scaling, and its key.
import { Plant, TERRAINS, type Census, type Terrain } from '@kit/island-sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Size } from '../../shell/geometry.js';
import { isDark } from '../../shell/theme.js';
import { capitalize } from '../../shell/words.js';
import { colourOf, formatAmount, type Kind } from '../kinds.js';
import { focus, frame, layer, type Frame } from '../run/state.js';
import { WILDLIFE } from '../view.js';

/** Outlines in a square from -5 to 5. Each terrain has a mark of its own as well as a colour. */
const MARKS = {
  forest: 'M0-4.5 3.4 2.5H.7v2H-.7v-2H-3.4Z',
  rock: 'M-4 2.5-2.6-1.2.4-2.6 3-.8 4 2.5Z',
  river: 'M-4 0Q-2-2.4 0-.6T4-1.2V0Q2 2.4 0 .6T-4 1.2Z',
};
const FEATURES = Object.keys(MARKS) as (keyof typeof MARKS)[];

/** Lines between the middles of like neighbours. With round ends, woods and rivers flow. */
function pathOf({ terrain, width }: Census, feature: Terrain): string {
  const code = TERRAINS.indexOf(feature);
  const lines = Array.from(terrain, (own, cell) => {
    if (own !== code) return '';
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const [right, down] = [
      x + 1 < width && terrain[cell + 1] === code,
      terrain[cell + width] === code,
    ];
    return `M${x}.5 ${y}.5h${Number(right)}M${x}.5 ${y}.5v${Number(down)}`;
  });
  return lines.join('');
}

/** How much of its plants each cell has left. */
function coverOf({ world, census }: Frame): (cell: number) => number {
  const layers = Object.entries(census.plantsKg);
  const most = TERRAINS.map((terrain) =>
    layers.reduce((sum, [name]) => sum + new Plant(world.config.plants[name], terrain).maxKg, 0),
  );
  return (cell) => layers.reduce((kg, [, all]) => kg + all[cell], 0) / most[census.terrain[cell]];
}

export function amountsOf({ name, group }: Kind, census: Census): Uint16Array | Float32Array {
  return (group === 'plants' ? census.plantsKg : census.animals)[name];
}

/** The amount of a full shade. It leaves out the fullest hundredth of cells, and is round so that it seldom changes. */
export function fullAmount(kind: Kind, census: Census): number {
  const amounts = amountsOf(kind, census).toSorted();
  const most = Math.max(1, amounts[Math.floor(amounts.length * 0.99)]);
  const unit = 10 ** Math.floor(Math.log10(most));
  return Math.ceil(unit * ([1, 1.5, 2, 3, 4, 6, 8].find((times) => times * unit >= most) ?? 10));
}

/** A pixel for each cell, in the element's colour and as strong as the cell's share. */
function Shades(props: Size & { class: string; shareOf: (cell: number) => number }): JSX.Element {
  const { shareOf, ...attributes } = props;
  const { width, height } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const image = new ImageData(width, height);
    for (let cell = 0; cell < width * height; cell++)
      image.data[cell * 4 + 3] = 255 * shareOf(cell);
    pen.putImageData(image, 0, 0);
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = getComputedStyle(pen.canvas).color;
    pen.fillRect(0, 0, width, height);
  });
  return <canvas ref={canvas} {...attributes} />;
}

/** The ground, and over it the layer of one species or plant. It fills its parent. */
export function Land(): JSX.Element | null {
  const [shown, kind, dark] = [frame.value, focus.value, isDark.value];
  const paths = useMemo(
    () => shown && FEATURES.map((each) => pathOf(shown.census, each)),
    [shown?.world],
  );
  if (!shown) return null;
  const { census } = shown;
  const size = { width: census.width, height: census.height };
  const [amounts, full] = kind ? [amountsOf(kind, census), fullAmount(kind, census)] : [[], 1];
  return (
    <div style={{ color: kind && colourOf(kind, dark) }}>
      <Shades class="meadow" {...size} shareOf={coverOf(shown)} />
      <svg viewBox={`0 0 ${size.width} ${size.height}`}>
        {FEATURES.map((feature, i) => (
          <g key={feature} class={feature}>
            <pattern
              id={feature}
              width="1"
              height="1"
              viewBox="-7 -7 14 14"
              patternUnits="userSpaceOnUse"
            >
              <path d={MARKS[feature]} />
            </pattern>
            <path class="cells" d={paths?.[i]} />
            <path d={paths?.[i]} stroke={`url(#${feature})`} />
          </g>
        ))}
      </svg>
      {kind && <Shades class="layer" {...size} shareOf={(cell) => amounts[cell] / full} />}
    </div>
  );
}

/** Says how to read the layer that is shown. */
export function MapKey({ census }: Frame): JSX.Element {
  const kind = focus.value;
  const features = FEATURES.filter(
    (each) => !kind && census.terrain.includes(TERRAINS.indexOf(each)),
  );
  return (
    <ul class="map-key muted" aria-label="Key to the map">
      <li>
        <span
          class={kind ? 'swatch layer' : 'swatch meadow'}
          style={{ color: kind && colourOf(kind, isDark.value) }}
        />
        {kind
          ? `${kind.title} in a cell, from none to ${formatAmount(kind, fullAmount(kind, census))} or more`
          : 'Grass, bare to lush'}
      </li>
      {features.map((feature) => (
        <li key={feature}>
          <svg class={feature} viewBox="-6 -6 12 12" aria-hidden="true">
            <path d={MARKS[feature]} />
          </svg>
          {capitalize(feature)}
        </li>
      ))}
      {layer.value === WILDLIFE && <li>From afar, animals show only where they gather.</li>}
    </ul>
  );
}
