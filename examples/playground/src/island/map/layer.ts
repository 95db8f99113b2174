// Draws the layer of one species or plant: a dot in each cell, whose area shows the amount.
import type { Census } from '@kit/island-sim';
import { formatNumber } from '../../shell/numbers.js';
import type { Kind } from '../kinds.js';
import type { Viewport } from './camera.js';
import { drawEmoji, stamp, type Pen } from './canvas.js';
import type { Palette } from './palette.js';

const LEAST_NUMBERED_SCALE = 44;

function amountsOf({ name, group }: Kind, census: Census): Uint16Array | Float32Array {
  return (group === 'plants' ? census.plantsKg : census.animals)[name];
}

/** The amount of a full dot. It leaves out the fullest hundredth of cells, and is round so that it seldom changes. */
export function fullAmount(kind: Kind, census: Census): number {
  const amounts = amountsOf(kind, census).toSorted();
  const most = Math.max(1, amounts[Math.floor(amounts.length * 0.99)]);
  const unit = 10 ** Math.floor(Math.log10(most));
  return Math.ceil(unit * ([1, 1.5, 2, 3, 4, 6, 8].find((times) => times * unit >= most) ?? 10));
}

export function drawFigure(pen: Pen, amount: number, x: number, y: number, palette: Palette): void {
  const text = formatNumber(amount);
  const side = 44;
  const picture = stamp(`${text} ${palette.ink}`, side, (small) => {
    small.font = '650 11px "Inter Variable", sans-serif';
    small.textAlign = 'center';
    small.textBaseline = 'middle';
    small.lineJoin = 'round';
    small.lineWidth = 3;
    small.strokeStyle = palette.paper;
    small.strokeText(text, side / 2, side / 2, side);
    small.fillStyle = palette.ink;
    small.fillText(text, side / 2, side / 2, side);
  });
  pen.drawImage(picture, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
}

interface Layer {
  readonly kind: Kind;
  readonly census: Census;
  readonly colour: string;
}

export function drawLayer(pen: Pen, viewport: Viewport, layer: Layer, palette: Palette): void {
  const { kind, census, colour } = layer;
  const { scale, screen } = viewport;
  const [amounts, full] = [amountsOf(kind, census), fullAmount(kind, census)];
  pen.fillStyle = palette.veil;
  pen.fillRect(0, 0, screen.width + 1, screen.height + 1);
  pen.fillStyle = colour;
  viewport.eachCell((cell, left, top) => {
    if (amounts[cell] === 0) return;
    const share = Math.sqrt(Math.min(1, amounts[cell] / full));
    const [x, y] = [left + scale / 2, top + scale / 2];
    pen.globalAlpha = scale < LEAST_NUMBERED_SCALE ? 0.25 + 0.75 * share : 0.45;
    pen.beginPath();
    pen.arc(x, y, (scale / 2) * share, 0, 2 * Math.PI);
    pen.fill();
    pen.globalAlpha = 1;
    if (scale < LEAST_NUMBERED_SCALE) return;
    drawEmoji(pen, kind.emoji, x, y - 6, 20);
    drawFigure(pen, amounts[cell], x, y + 12, palette);
  });
}
