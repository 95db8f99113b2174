// Which part of the island the map shows. Places are in cells, and sizes in CSS pixels.
import { clamp, type Point, type Size } from '../../shell/geometry.js';
import type { View } from '../view.js';

/** The place at the middle of the map, and the side of a cell. */
export type Camera = NonNullable<View['camera']>;

/** The sea that is left around the island. */
const MARGIN = 22;
export const MAX_SCALE = 168;
/** Smaller cells are hard to see and to tap, so a narrow screen starts on a part of the island. */
const LEAST_FIRST_SCALE = 9;

export class Viewport {
  readonly camera: Camera;
  /** The scale at which the whole island fits. */
  readonly fit: number;
  /** The pixel of the island's north-west corner. */
  readonly left: number;
  readonly top: number;

  constructor(
    readonly screen: Size,
    readonly island: Size,
    wanted: Camera | null,
  ) {
    const across = Math.max(1, screen.width - 2 * MARGIN) / island.width;
    const down = Math.max(1, screen.height - 2 * MARGIN) / island.height;
    this.fit = Math.min(across, down, MAX_SCALE);
    const first = this.fit < LEAST_FIRST_SCALE ? Math.min(Math.max(across, down), 16) : this.fit;
    const scale = clamp(wanted?.scale ?? first, this.fit, MAX_SCALE);
    const centre = (side: keyof Size, at = island[side] / 2): number => {
      const reach = Math.min(island[side] / 2, (screen[side] / 2 - MARGIN) / scale);
      return clamp(at, reach, island[side] - reach);
    };
    this.camera = { x: centre('width', wanted?.x), y: centre('height', wanted?.y), scale };
    this.left = screen.width / 2 - this.camera.x * scale;
    this.top = screen.height / 2 - this.camera.y * scale;
  }

  get scale(): number {
    return this.camera.scale;
  }

  /** Whether the island runs past the map's edges in this direction. */
  crops(side: keyof Size): boolean {
    return this.island[side] * this.scale > this.screen[side] - 2 * MARGIN + 1;
  }

  shows(cell: Point): boolean {
    const near = (at: number, middle: number, side: keyof Size): boolean =>
      Math.abs(at + 0.5 - middle) * this.scale <= this.screen[side] / 2;
    return near(cell.x, this.camera.x, 'width') && near(cell.y, this.camera.y, 'height');
  }

  cellAt(pixel: Point): Point | null {
    const x = Math.floor((pixel.x - this.left) / this.scale);
    const y = Math.floor((pixel.y - this.top) / this.scale);
    return x >= 0 && y >= 0 && x < this.island.width && y < this.island.height ? { x, y } : null;
  }

  /** Each cell in sight, or the first of each square of `step` cells, with its corner's pixel. */
  *cells(step = 1): Generator<{ cell: number; left: number; top: number }> {
    const { left, top, scale, island, screen } = this;
    const first = (edge: number): number =>
      Math.max(0, Math.floor(-edge / scale / step) - 1) * step;
    const endX = Math.min(island.width, (screen.width - left) / scale + 1);
    const endY = Math.min(island.height, (screen.height - top) / scale + 1);
    for (let y = first(top); y < endY; y += step) {
      for (let x = first(left); x < endX; x += step) {
        yield { cell: y * island.width + x, left: left + x * scale, top: top + y * scale };
      }
    }
  }

  panned(right: number, down: number): Camera {
    const { x, y, scale } = this.camera;
    return { x: x - right / scale, y: y - down / scale, scale };
  }

  /** Zooms so that the place under a pixel, by default the middle one, stays there. */
  zoomed(factor: number, pixel?: Point): Camera {
    const { x, y } = this.camera;
    const scale = clamp(this.scale * factor, this.fit, MAX_SCALE);
    if (!pixel) return { x, y, scale };
    const shift = 1 / this.scale - 1 / scale;
    return {
      x: x + (pixel.x - this.screen.width / 2) * shift,
      y: y + (pixel.y - this.screen.height / 2) * shift,
      scale,
    };
  }

  /** The least move that brings a cell into sight. */
  revealing(cell: Point): Camera {
    const { x, y, scale } = this.camera;
    const near = (at: number, target: number, side: keyof Size): number => {
      const reach = Math.max(0, (this.screen[side] / 2 - MARGIN) / scale - 0.5);
      return clamp(at, target + 0.5 - reach, target + 0.5 + reach);
    };
    return { x: near(x, cell.x, 'width'), y: near(y, cell.y, 'height'), scale };
  }
}
