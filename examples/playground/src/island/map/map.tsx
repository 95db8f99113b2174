import { effect, useComputed } from '@preact/signals';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { frame, world } from '../run/state.js';
import { useSize } from '../size.js';
import { view } from '../view.js';
import { Viewport, MAX_SCALE } from './camera.js';
import { control, zoom, ZOOM_STEP } from './controls.js';
import { Painter } from './painter.js';

export function IslandMap(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const viewport = useComputed(
    () =>
      new Viewport(size.value, world.value?.config ?? { width: 1, height: 1 }, view.camera.value),
  );

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const [painter, listening] = [new Painter(canvas.current), new AbortController()];
    control(canvas.current, () => viewport.peek(), listening.signal);
    const stop = effect(() => {
      if (frame.value && size.value.width > 0) painter.schedule(viewport.value, frame.value);
    });
    return () => {
      stop();
      listening.abort();
    };
  }, [viewport, size]);

  const { island, scale, fit } = viewport.value;
  const buttons = [
    { label: 'Zoom in', icon: ZoomIn, factor: ZOOM_STEP, disabled: scale >= MAX_SCALE },
    { label: 'Zoom out', icon: ZoomOut, factor: 1 / ZOOM_STEP, disabled: scale <= fit },
    { label: 'Show the whole island', icon: Maximize, factor: 0, disabled: scale <= fit },
  ];
  return (
    <>
      <div class="map" style={{ '--shape': island.height / island.width }}>
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-roledescription="map"
          aria-label={`Map of the island, ${island.width} by ${island.height} cells. Arrow keys choose a cell; plus and minus zoom.`}
          // A finger scrolls the page for as long as the map has nowhere to go.
          style={{ touchAction: viewport.value.crops('height') ? 'none' : 'pan-y' }}
        />
      </div>
      <div class="zoom">
        {buttons.map(({ factor, ...button }) => (
          <Button
            key={factor}
            {...button}
            class="plain"
            onClick={() => {
              zoom(viewport.value, factor);
            }}
          />
        ))}
      </div>
    </>
  );
}
