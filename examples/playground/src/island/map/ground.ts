// Draws the sea and the land. Each terrain has a mark of its own as well as a colour.
import { Plant, TERRAINS, type Terrain } from '@kit/island-sim';
import type { Frame } from '../run/state.js';
import type { Viewport } from './camera.js';
import { prepareCanvas, scatter, type Pen } from './canvas.js';
import type { Palette } from './palette.js';

export type Feature = Exclude<Terrain, 'grass'>;

/** Outlines in a square from -5 to 5. The map's key shows the same ones. */
export const MARKS: Readonly<Record<Feature, string>> = {
  forest: 'M0-4.5 3.4 2.5H.7v2H-.7v-2H-3.4Z',
  rock: 'M-4 2.5-2.6-1.2.4-2.6 3-.8 4 2.5Z',
  river: 'M-4 0Q-2-2.4 0-.6T4-1.2V0Q2 2.4 0 .6T-4 1.2Z',
};
const FEATURES = Object.keys(MARKS) as Feature[];
const LEAST_MARKED_SCALE = 7;
const LEAST_RULED_SCALE = 36;
const COAST = 6;

function outline(pen: Pen, { left, top, scale, island }: Viewport, reach: number): void {
  const [width, height] = [island.width * scale + 2 * reach, island.height * scale + 2 * reach];
  pen.beginPath();
  pen.roundRect(left - reach, top - reach, width, height, COAST + reach);
}

/** Rounds a cell's corners wherever it has no like neighbour, so that woods and rivers flow. */
function drawFeature(pen: Pen, viewport: Viewport, terrain: Uint8Array, feature: Feature): void {
  const { scale, island } = viewport;
  const code = TERRAINS.indexOf(feature);
  viewport.eachCell((cell, left, top) => {
    if (terrain[cell] !== code) return;
    const [x, y] = [cell % island.width, Math.floor(cell / island.width)];
    const open = (dx: number, dy: number): boolean => {
      const [column, row] = [x + dx, y + dy];
      const inside = column >= 0 && column < island.width && row >= 0 && row < island.height;
      return inside && terrain[row * island.width + column] !== code;
    };
    const corner = (dx: number, dy: number): number =>
      open(dx, 0) && open(0, dy) && open(dx, dy) ? Math.min(scale / 2, 16) : 0;
    const radii = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
    pen.beginPath();
    pen.roundRect(left - 0.5, top - 0.5, scale + 1, scale + 1, radii);
    pen.fill();
  });
}

function drawMarks(pen: Pen, viewport: Viewport, terrain: Uint8Array, feature: Feature): void {
  const { scale } = viewport;
  const [code, mark] = [TERRAINS.indexOf(feature), new Path2D(MARKS[feature])];
  // A large cell has several, so that its animals do not hide them all.
  const each = Math.ceil(scale / 34);
  const plot = scale / each;
  const size = Math.min(plot * 0.075, 1.3);
  viewport.eachCell((cell, left, top) => {
    if (terrain[cell] !== code) return;
    for (let i = 0; i < each * each; i++) {
      const off = (n: number): number => 0.5 + scatter(cell * 64 + i * 2 + n) * 0.3;
      pen.save();
      pen.translate(
        left + ((i % each) + off(0)) * plot,
        top + (Math.floor(i / each) + off(1)) * plot,
      );
      pen.scale(size, size);
      pen.fill(mark);
      pen.restore();
    }
  });
}

export class Ground {
  /** All that does not change from tick to tick, with a hole wherever there is grass. */
  private readonly scenery = document.createElement('canvas');
  private drawnFor: readonly unknown[] = [];
  /** A pixel a cell. */
  private readonly meadow = document.createElement('canvas');

  draw(pen: Pen, viewport: Viewport, frame: Frame, palette: Palette): void {
    const key = [viewport, frame.world, palette, devicePixelRatio];
    if (key.some((part, i) => part !== this.drawnFor[i])) {
      this.drawScenery(viewport, frame.census.terrain, palette);
      this.drawnFor = key;
    }
    this.drawMeadow(frame, palette);
    const { left, top, scale, island, screen } = viewport;
    // The extra pixel closes the seam along the coast.
    pen.drawImage(
      this.meadow,
      left - 1,
      top - 1,
      island.width * scale + 2,
      island.height * scale + 2,
    );
    pen.drawImage(this.scenery, 0, 0, screen.width, screen.height);
  }

  private drawScenery(viewport: Viewport, terrain: Uint8Array, palette: Palette): void {
    const pen = prepareCanvas(this.scenery, viewport.screen);
    pen.fillStyle = palette.sea;
    pen.fillRect(0, 0, viewport.screen.width + 1, viewport.screen.height + 1);
    for (const [colour, reach] of [
      [palette.shallows, 13],
      [palette.sand, 6],
    ] as const) {
      pen.fillStyle = colour;
      outline(pen, viewport, reach);
      pen.fill();
    }
    pen.save();
    outline(pen, viewport, 0);
    pen.clip();
    pen.clearRect(0, 0, viewport.screen.width + 1, viewport.screen.height + 1);
    for (const feature of FEATURES) {
      pen.fillStyle = palette[feature];
      drawFeature(pen, viewport, terrain, feature);
      pen.fillStyle = palette.marks[feature];
      if (viewport.scale >= LEAST_MARKED_SCALE) drawMarks(pen, viewport, terrain, feature);
    }
    if (viewport.scale >= LEAST_RULED_SCALE) {
      pen.fillStyle = '#0000001f';
      viewport.eachCell((_, left, top) => {
        pen.fillRect(Math.round(left), top, 1, viewport.scale);
        pen.fillRect(left, Math.round(top), viewport.scale, 1);
      });
    }
    pen.restore();
  }

  /** Grass fades from green to straw as it is grazed. */
  private drawMeadow({ world, census }: Frame, { bare, lush }: Palette): void {
    const layers = Object.entries(census.plantsKg);
    const most = TERRAINS.map((terrain) =>
      layers.reduce((sum, [name]) => sum + new Plant(world.config.plants[name], terrain).maxKg, 0),
    );
    const image = new ImageData(census.width, census.height);
    census.terrain.forEach((code, cell) => {
      let kg = 0;
      for (const [, layer] of layers) kg += layer[cell];
      const cover = most[code] > 0 ? kg / most[code] : 0;
      for (let i = 0; i < 3; i++) image.data[cell * 4 + i] = bare[i] + (lush[i] - bare[i]) * cover;
      image.data[cell * 4 + 3] = 255;
    });
    prepareCanvas(this.meadow, census, 1).putImageData(image, 0, 0);
  }
}
