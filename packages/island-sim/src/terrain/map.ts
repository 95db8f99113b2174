import { badArgument } from '../arguments.js';
import { checkSource, decodeText, normalizeText, withoutCodeFences } from '../decode.js';
import { quote, refusal } from '../error.js';
import { checkLimit, LIMITS } from '../limits.js';

/** The ground of a whole island. */
export interface TerrainMap {
  /** Cells from west to east. */
  readonly width: number;
  /** Cells from north to south. */
  readonly height: number;
  /** At `y * width + x`, an index into `TERRAINS`. */
  readonly cells: Uint8Array;
}

/** In the order of `TERRAINS`. */
const SYMBOLS = '.T^~';

function checkRow(line: string, number: number): void {
  const stray = /[^.Tt^~\s]/u.exec(line);
  if (!stray) return;
  const values = { line: number, column: stray.index + 1, value: quote(stray[0]) };
  throw refusal('invalid-map', 'stray-map-symbol', values);
}

/** `parseTerrain` for text, which keeps the decoders out of a bundle that reads no files. */
export function readTerrain(text: string): TerrainMap {
  checkSource(text);
  const rows: string[] = [];
  const lines = withoutCodeFences(normalizeText(text)).split('\n');
  for (const [index, whole] of lines.entries()) {
    const [line] = whole.split('//', 1);
    checkRow(line, index + 1);
    const row = line.replace(/\s/g, '').toUpperCase();
    if (row === '') continue;
    if (row.length !== (rows.at(0) ?? row).length) {
      const values = { line: index + 1, cells: row.length, first: rows[0].length };
      throw refusal('invalid-map', 'uneven-map', values);
    }
    rows.push(row);
    checkLimit('map-too-large', rows.length * row.length, LIMITS.cells);
  }
  if (rows.length === 0) throw refusal('invalid-map', 'empty-map', {});
  const cells = Uint8Array.from(rows.join(''), (symbol) => SYMBOLS.indexOf(symbol));
  return { width: rows[0].length, height: rows.length, cells };
}

/**
 * Reads a drawn map: a line a row, with `.` grass, `T` forest, `^` rock and `~` river. Spaces,
 * blank lines, `//` comments and code fences are ignored.
 */
export function parseTerrain(source: string | Uint8Array): TerrainMap {
  return readTerrain(decodeText(source));
}

/** Draws a map in the notation that `parseTerrain` reads. */
export function formatTerrain(map: TerrainMap): string {
  const { width = 0, height = 0, cells } = (map as Partial<TerrainMap> | null) ?? {};
  if (
    !(cells instanceof Uint8Array) ||
    cells.length !== width * height ||
    cells.some((code) => code >= SYMBOLS.length)
  ) {
    throw badArgument('The map', 'a width, a height and so many terrain codes', map);
  }
  return Array.from({ length: height }, (_, y) => {
    const row = cells.subarray(y * width, (y + 1) * width);
    return `${Array.from(row, (code) => SYMBOLS[code]).join('')}\n`;
  }).join('');
}
