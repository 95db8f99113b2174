import type { Size } from './camera.js';

export type Pen = CanvasRenderingContext2D;

export const EMOJI_FONT = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';

/** Clears a canvas, sizes it for the screen's density, and gives a pen that draws in CSS pixels. */
export function prepareCanvas(
  canvas: HTMLCanvasElement,
  size: Size,
  density = devicePixelRatio,
): Pen {
  const width = Math.max(1, Math.round(size.width * density));
  const height = Math.max(1, Math.round(size.height * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, size.width + 1, size.height + 1);
  return pen;
}

const MAX_STAMPS = 200;
const stamps = new Map<string, HTMLCanvasElement>();

/** A small square picture that is drawn once. Copying it is far quicker than drawing it again. */
export function stamp(name: string, side: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const key = `${name} ${side} ${devicePixelRatio}`;
  let canvas = stamps.get(key);
  if (!canvas) {
    if (stamps.size >= MAX_STAMPS) stamps.clear();
    canvas = document.createElement('canvas');
    draw(prepareCanvas(canvas, { width: side, height: side }));
    stamps.set(key, canvas);
  }
  return canvas;
}

/** Draws an emoji around a pixel. */
export function drawEmoji(pen: Pen, emoji: string, x: number, y: number, size: number): void {
  const side = 2 * Math.round(size * 0.7);
  const picture = stamp(emoji, side, (small) => {
    small.font = `${side / 1.4}px ${EMOJI_FONT}`;
    small.textAlign = 'center';
    small.textBaseline = 'middle';
    small.shadowColor = '#0006';
    small.shadowBlur = small.shadowOffsetY = devicePixelRatio;
    small.fillText(emoji, side / 2, side * 0.54, side);
  });
  pen.drawImage(picture, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
}

/** A fixed number from -0.5 to 0.5 for each `n`, to keep things off a rigid grid. */
export function scatter(n: number): number {
  const mixed = Math.imul(n ^ (n >>> 7) ^ 0x5bd1e995, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32 - 0.5;
}
