import type { JSX } from 'preact';
import { TERRAINS } from '@kit/island-sim';
import { isDark } from '../../shell/theme.js';
import { capital, colourOf, type Kind } from '../kinds.js';
import { formatAmount } from '../numbers.js';
import { focus, layer, type Frame } from '../run/state.js';
import { WILDLIFE } from '../view.js';
import { MARKS, type Feature } from './ground.js';
import { fullAmount } from './layer.js';
import { paletteOf } from './palette.js';

function Dots({ kind, full }: { readonly kind: Kind; readonly full: number }): JSX.Element {
  // Animals come in whole numbers.
  const amounts = new Set([0.1, 0.5, 1].map((share) => Math.ceil(full * share)));
  return (
    <>
      <li>{kind.title} in a cell:</li>
      {[...amounts].map((amount) => (
        <li key={amount}>
          <svg viewBox="-7 -7 14 14" aria-hidden="true">
            <circle
              r={6 * Math.sqrt(amount / full)}
              fill={colourOf(kind, isDark.value)}
              opacity={0.25 + 0.75 * Math.sqrt(amount / full)}
            />
          </svg>
          {formatAmount(kind, amount)}
          {amount === full && ' or more'}
        </li>
      ))}
    </>
  );
}

function Terrains({ terrain }: { readonly terrain: Uint8Array }): JSX.Element {
  const palette = paletteOf(isDark.value);
  const features = (Object.keys(MARKS) as Feature[]).filter((feature) =>
    terrain.includes(TERRAINS.indexOf(feature)),
  );
  const grass = `linear-gradient(90deg, rgb(${palette.bare.join()}), rgb(${palette.lush.join()}))`;
  return (
    <>
      <li>
        <span class="swatch" style={{ background: grass }} />
        Grass, bare to lush
      </li>
      {features.map((feature) => (
        <li key={feature}>
          <svg viewBox="-6 -6 12 12" aria-hidden="true" style={{ background: palette[feature] }}>
            <path d={MARKS[feature]} fill={palette.marks[feature]} />
          </svg>
          {capital(feature)}
        </li>
      ))}
    </>
  );
}

/** Says how to read the layer that is shown. */
export function MapKey({ census }: Frame): JSX.Element {
  const kind = focus.value;
  return (
    <ul class="map-key muted" aria-label="Key to the map">
      {kind ? (
        <Dots kind={kind} full={fullAmount(kind, census)} />
      ) : (
        <Terrains terrain={census.terrain} />
      )}
      {layer.value === WILDLIFE && <li>From afar, animals show only where they gather.</li>}
    </ul>
  );
}
