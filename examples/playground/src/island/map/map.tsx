import { useComputed } from '@preact/signals';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { clamp } from '../../shell/geometry.js';
import { formatNumber } from '../../shell/words.js';
import { useSize } from '../parts.js';
import { focus, frame, layer, world } from '../run/state.js';
import { view, WILDLIFE } from '../view.js';
import { MAX_SCALE, Viewport } from './camera.js';
import { control, zoom, ZOOM_STEP } from './controls.js';
import { amountsOf, Land } from './land.js';
import { region } from './target.js';
import { sightKind, sightWildlife } from './wildlife.js';

const LEAST_RULED_SCALE = 36;

/** What stands on the land. It is placed in pixels, as it keeps its size at every zoom. */
function Overlay({ viewport }: { readonly viewport: Viewport }): JSX.Element {
  const { left, top, scale } = viewport;
  const [shown, kind, area] = [frame.value, focus.value, region.value];
  const own = shown && kind && sightKind(viewport, kind, amountsOf(kind, shown.census));
  const sightings = shown && layer.value === WILDLIFE ? sightWildlife(viewport, shown) : own;
  return (
    <svg class="overlay" font-size={clamp(16 + scale / 5, 16, 24)} aria-hidden>
      {sightings?.map(({ kind: { emoji }, x, y, amount }, i) => (
        <text key={i} x={x} y={amount ? y - 5 : y}>
          {emoji}
          {amount && (
            <tspan x={x} dy={17}>
              {formatNumber(amount)}
            </tspan>
          )}
        </text>
      ))}
      {area && (
        <rect
          x={left + area.x * scale}
          y={top + area.y * scale}
          width={area.width * scale}
          height={area.height * scale}
        />
      )}
    </svg>
  );
}

export function IslandMap(): JSX.Element {
  const map = useRef<HTMLDivElement>(null);
  const size = useSize(map);
  const viewport = useComputed(
    () =>
      new Viewport(size.value, world.value?.config ?? { width: 1, height: 1 }, view.camera.value),
  );

  useLayoutEffect(() => {
    if (map.current) control(map.current, () => viewport.peek());
  }, [viewport]);

  const { island, scale, fit, left, top } = viewport.value;
  const place = {
    left: `${left}px`,
    top: `${top}px`,
    '--cell': `${scale}px`,
    '--columns': island.width,
  };
  // A finger scrolls the page for as long as the map has nowhere to go.
  const touchAction = viewport.value.crops('height') ? 'none' : 'pan-y';
  const buttons = [
    { label: 'Zoom in', icon: ZoomIn, by: ZOOM_STEP, disabled: scale >= MAX_SCALE },
    { label: 'Zoom out', icon: ZoomOut, by: 1 / ZOOM_STEP, disabled: scale <= fit },
    { label: 'Show the whole island', icon: Maximize, by: 0, disabled: scale <= fit },
  ];
  return (
    <>
      <div
        ref={map}
        class="map"
        tabIndex={0}
        role="application"
        aria-roledescription="map"
        aria-label={`Map of the island, ${island.width} by ${island.height} cells. Arrow keys choose a cell; plus and minus zoom.`}
        style={{ '--shape': island.height / island.width, touchAction }}
      >
        <div class={scale < LEAST_RULED_SCALE ? 'land' : 'land ruled'} style={place}>
          <Land />
        </div>
        {size.value.width > 0 && <Overlay viewport={viewport.value} />}
      </div>
      <div class="zoom">
        {buttons.map(({ by, ...button }) => (
          <Button
            key={by}
            {...button}
            class="plain"
            onClick={zoom.bind(null, viewport.value, by)}
          />
        ))}
      </div>
    </>
  );
}
