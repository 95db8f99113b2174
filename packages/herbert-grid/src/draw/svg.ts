import type { Scene } from '../judge/robot.js';
import { HEADINGS, type Level, type Position } from '../level/level.js';
import { assertArgument, checkChoice, checkOptions } from '../validate.js';
import { layOutTiles, LOWER_SIDE, RIGHT_SIDE, type Tile } from './picture.js';

/** How to draw a level as SVG. */
export interface SvgOptions {
  /** A moment of a run, such as a `Trace`. Default: the start. */
  readonly scene?: Scene;
  /** Pixels to a square, whole or not. Default 24. */
  readonly cellSize?: number;
  /** Default `light`. */
  readonly theme?: 'light' | 'dark';
}

const THEMES = {
  light: {
    floor: '#efece4',
    grid: '#ddd8cb',
    wall: '#39404d',
    gray: '#9aa0a9',
    ink: '#39404d',
    white: '#fff',
    pressed: '#1f9d6b',
    trail: '#3f83e0',
    robot: '#e8590c',
  },
  dark: {
    floor: '#1b1f27',
    grid: '#2a303b',
    wall: '#8792a6',
    gray: '#4b5361',
    ink: '#aab3c2',
    white: '#fff',
    pressed: '#2fbf85',
    trail: '#5c9df5',
    robot: '#ff8a3d',
  },
};

/** Drawing units to a square. All shapes have whole coordinates in them. */
const UNIT = 20;
// Each shape starts at its square's centre.
const SQUARE = 'm-10-10h20v20h-20z';
const DISC = 'm-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0';
const DOT = 'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0';
const PLATE = 'm-7-7h14v14h-14z';
const CROSS = 'm-3-3l6 6m0-6l-6 6';
const ARROW = 'M0-9L8 8 0 4-8 8z';

function centreOf({ x, y }: Position): string {
  return `${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT}`;
}

/** Makes text safe as XML or HTML content, where most control characters may not stand even when escaped. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Draws a level, and a run on it, as a standalone SVG image. It has no ids or styles to clash with a page's. */
export function drawSvg(given: Level, options: SvgOptions = {}): string {
  checkOptions(options, ['scene', 'cellSize', 'theme']);
  const { scene, cellSize = 24, theme = 'light' } = options;
  assertArgument(
    Number.isFinite(cellSize) && cellSize >= 1,
    'cellSize must be a number from 1 up.',
  );
  const colors = THEMES[checkChoice(theme, ['light', 'dark'] as const, 'theme')];
  const { tiles, robot, level } = layOutTiles(given, scene);
  const { width, height, title } = level;
  const all = tiles.flat();
  const drawWhere = (shape: string, where: (tile: Tile) => boolean): string =>
    all
      .filter(where)
      .map((tile) => `M${centreOf(tile)}${shape}`)
      .join('');
  const drawCells = (kind: Tile['cell'], shape: string): string =>
    drawWhere(shape, ({ cell }) => cell === kind);
  const path = (data: string, attributes: string): string =>
    data && `<path ${attributes} d="${data}"/>`;

  const [right, bottom] = [width * UNIT, height * UNIT];
  const gridLines = tiles[0]
    .slice(1)
    .map(({ x }) => `M${x * UNIT} 0V${bottom}`)
    .concat(tiles.slice(1).map(([{ y }]) => `M0 ${y * UNIT}H${right}`));
  const trail =
    drawWhere(`h${UNIT}`, ({ sides }) => (sides & RIGHT_SIDE) > 0) +
    drawWhere(`v${UNIT}`, ({ sides }) => (sides & LOWER_SIDE) > 0);
  const turn = HEADINGS.indexOf(robot.heading) * 90;

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * cellSize}" height="${height * cellSize}" viewBox="0 0 ${right} ${bottom}" role="img" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeMarkup(title ?? 'Herbert level')}</title>`,
    `<rect width="${right}" height="${bottom}" fill="${colors.floor}"/>`,
    path(gridLines.join(''), `stroke="${colors.grid}"`),
    path(drawCells('wall', SQUARE), `fill="${colors.wall}"`),
    path(
      drawCells('gray', PLATE),
      `fill="${colors.gray}" stroke="${colors.gray}" stroke-width="2"`,
    ),
    path(drawCells('gray', CROSS), `stroke="${colors.ink}" stroke-width="1.5"`),
    path(trail, `stroke="${colors.trail}" stroke-width="3"`),
    path(
      drawCells('white', DISC),
      `fill="${colors.white}" stroke="${colors.ink}" stroke-width="1.5"`,
    ),
    path(
      drawCells('pressed', DOT),
      `fill="${colors.pressed}" stroke="${colors.pressed}" stroke-width="2"`,
    ),
    path(
      ARROW,
      `transform="translate(${centreOf(robot)}) rotate(${turn})" fill="${colors.robot}" stroke="${colors.floor}"`,
    ),
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}
