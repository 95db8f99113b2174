import { drawText, type Ink, type Level, type Scene } from '@kit/herbert-grid';
import { colors, printable } from '@kit/terminal';

const PAINTS: Record<Ink, (text: string) => string> = {
  floor: colors.dim,
  white: colors.bold,
  pressed: colors.green,
  gray: colors.red,
  wall: colors.gray,
  trail: colors.cyan,
  robot: (text) => colors.bold(colors.yellow(text)),
};

/** The level's title and its grid, in colour on a terminal. */
export function drawBoard(level: Level, scene?: Scene): string {
  const grid = drawText(level, { scene, paint: (text, ink) => PAINTS[ink](text) });
  return level.title === null ? grid : `${colors.bold(printable(level.title))}\n${grid}`;
}
