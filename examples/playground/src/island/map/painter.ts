import type { Region } from '@kit/island-sim';
import { isDark } from '../../shell/theme.js';
import { colourOf } from '../kinds.js';
import { focus, layer, type Frame } from '../run/state.js';
import { WILDLIFE } from '../view.js';
import type { Viewport } from './camera.js';
import { prepareCanvas, type Pen } from './canvas.js';
import { Ground } from './ground.js';
import { drawLayer } from './layer.js';
import { paletteOf, type Palette } from './palette.js';
import { region } from './target.js';
import { Wildlife } from './wildlife.js';

const LOCATOR = { width: 84, height: 48, inset: 10 };

function drawCursor(
  pen: Pen,
  { left, top, scale }: Viewport,
  area: Region,
  palette: Palette,
): void {
  const { x, y, width, height } = area;
  pen.beginPath();
  pen.roundRect(
    left + x * scale - 2,
    top + y * scale - 2,
    width * scale + 4,
    height * scale + 4,
    4,
  );
  for (const [colour, lineWidth] of [
    [palette.paper, 6],
    [palette.ink, 2.5],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth;
    pen.stroke();
  }
}

/** A small outline of the island, with the part in sight filled. */
function drawLocator(
  pen: Pen,
  { island, screen, left, top, scale }: Viewport,
  palette: Palette,
): void {
  const unit = Math.min(LOCATOR.width / island.width, LOCATOR.height / island.height);
  const [width, height] = [Math.max(4, island.width * unit), Math.max(4, island.height * unit)];
  const [across, down] = [width / island.width / scale, height / island.height / scale];
  pen.save();
  pen.translate(LOCATOR.inset, screen.height - LOCATOR.inset - height);
  pen.beginPath();
  pen.roundRect(0, 0, width, height, 3);
  pen.fillStyle = palette.paper;
  pen.fill();
  pen.strokeStyle = pen.fillStyle = palette.ink;
  pen.lineWidth = 1;
  pen.stroke();
  pen.clip();
  pen.globalAlpha = 0.55;
  pen.fillRect(-left * across, -top * down, screen.width * across, screen.height * down);
  pen.restore();
}

/** Draws the whole map, at most once for each refresh of the screen. */
export class Painter {
  private readonly ground = new Ground();
  private readonly wildlife = new Wildlife();
  private request = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Reads every signal that the picture depends on, so that an effect can call it. */
  schedule(viewport: Viewport, frame: Frame): void {
    const [dark, kind, name, area] = [isDark.value, focus.value, layer.value, region.value];
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => {
      const [pen, palette] = [prepareCanvas(this.canvas, viewport.screen), paletteOf(dark)];
      this.ground.draw(pen, viewport, frame, palette);
      if (kind) {
        drawLayer(
          pen,
          viewport,
          { kind, census: frame.census, colour: colourOf(kind, dark) },
          palette,
        );
      } else if (name === WILDLIFE) this.wildlife.draw(pen, viewport, frame, palette);
      if (area) drawCursor(pen, viewport, area, palette);
      if (viewport.crops('width') || viewport.crops('height')) drawLocator(pen, viewport, palette);
    });
  }
}
