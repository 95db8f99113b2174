// Finds the title, the grid and the figures in a level file, whatever its format and however it was
// saved or pasted. What the cells mean is left to parse.ts.
import { HerbertError, type HerbertErrorCode } from '../error.js';
import { LIMITS } from '../limits.js';
import { quote } from '../validate.js';

/** A stretch of one line of the file, without the white space around it. */
export interface Line {
  readonly text: string;
  /** Where it starts, counted from 1. */
  readonly line: number;
  readonly column: number;
}

/** A number outside the grid, with the meaning that its label gives it, if it has one. */
export interface Figure extends Line {
  readonly label: 'points' | 'byteLimit' | null;
  readonly value: number;
}

export interface Layout {
  readonly title: string | null;
  /** All of one length. */
  readonly rows: readonly Line[];
  readonly figures: readonly Figure[];
}

const HOJ_SIDE = 25;
const NOT_A_CELL = /[^.*oxuwgrdlA-O]/g;
const MARKED_TITLE = /^(#+|\/\/)\s+/;
const FIGURE = /^(?:(points|maxsize)\s*(?:[:=]\s*)?)?(\d+)$/i;

export function errorAt(
  code: HerbertErrorCode,
  at: Line,
  message: string,
  offset = 0,
): HerbertError {
  return new HerbertError(code, message, { line: at.line, column: at.column + offset });
}

function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r{0,2}\n|[\r\x85\u2028\u2029]/).forEach((raw, index) => {
    const text = raw.trim();
    if (text)
      lines.push(...splitOneLineGrid({ text, line: index + 1, column: raw.indexOf(text) + 1 }));
  });
  return lines;
}

/** HOJ also keeps a whole grid on one line, at times with the byte limit after it. */
function splitOneLineGrid(whole: Line): Line[] {
  const { text, line, column } = whole;
  const size = HOJ_SIDE * HOJ_SIDE;
  if (!/^[^\s\d]{625}\s*\d*$/.test(text)) return [whole];
  const pieces: Line[] = [];
  for (let at = 0; at < size; at += HOJ_SIDE) {
    pieces.push({ text: text.slice(at, at + HOJ_SIDE), line, column: column + at });
  }
  if (text.length > size)
    pieces.push({ text: text.slice(size).trim(), line, column: column + size });
  return pieces;
}

/** How much of a text is cells of some format, from 0 to 1. */
function cellShare(text: string): number {
  return text.replace(NOT_A_CELL, '').length / text.length;
}

/**
 * The grid's width: the most common length of the lines that are mostly cells. A line of letters
 * alone could be a word, so its vote counts for less.
 */
function commonWidth(lines: readonly Line[]): number {
  const votes = new Map<number, number>();
  for (const { text } of lines) {
    if (cellShare(text) < 2 / 3 || MARKED_TITLE.test(text)) continue;
    votes.set(text.length, (votes.get(text.length) ?? 0) + (/[.*u]/.test(text) ? 1 : 0.75));
  }
  return [...votes].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? 0;
}

/** Whether a line repeats a few symbols that are no cells, such as # or 0. An underline does not count. */
function usesForeignSymbols(text: string): boolean {
  const foreign = text.match(NOT_A_CELL) ?? [];
  return foreign.length >= 3 * new Set(foreign).size && !/^[=-]+$/.test(text);
}

/**
 * Whether a line at the top is the grid's first. A title such as "HOJ" is all cell letters, and a
 * mistyped first row must be refused rather than taken for a title, so length counts as well.
 */
function startsGrid({ text }: Line, width: number): boolean {
  if (MARKED_TITLE.test(text)) return false;
  const share = cellShare(text);
  if (Math.abs(text.length - width) <= 1 && share >= 2 / 3) return true;
  if (share === 1 && (/[.*x]|^[ou]+$|^[wgu]+$/.test(text) || text.length > width / 2 + 3))
    return true;
  if (text.length === width && usesForeignSymbols(text)) return true;
  return text.replace(/[^.x…]/g, '').length >= text.length / 2;
}

/** Whether a line below a row is meant as a row, right or wrong, rather than as a figure. */
function continuesGrid({ text }: Line, width: number): boolean {
  return (text.length === width || cellShare(text) >= 1 / 2) && !/^(points|maxsize)/i.test(text);
}

function readFigure(line: Line): Figure | undefined {
  const match = FIGURE.exec(line.text);
  if (!match) return undefined;
  const word = match.at(1)?.toLowerCase();
  const label = word === undefined ? null : word === 'points' ? 'points' : 'byteLimit';
  return { ...line, label, value: Number(match[2]) };
}

function adviceForCell(symbol: string): string {
  if (/[UXW]/.test(symbol)) return 'Letter case has meaning: write it small.';
  if (/[\s,;]/.test(symbol)) return 'Write the cells with nothing between them.';
  return 'The usual cells are . floor, o white pad, * gray pad, x wall and u robot.';
}

/** HOJ reads 25 cells of a row, and its own sample has a 26th. One extra floor cell is let pass. */
function checkRows(rows: readonly Line[], width: number, warn: (message: string) => void): Line[] {
  const mostRowsFit = rows.filter(({ text }) => text.length === width).length > rows.length / 2;
  return rows.map((row, y) => {
    const { text } = row;
    const orTitle =
      y === 0 && !text.includes('.') ? ' If this is a title, start it with "# ".' : '';
    const x = text.search(NOT_A_CELL);
    if (x >= 0) {
      throw errorAt(
        'unknown-cell',
        row,
        `Unknown cell ${quote(text[x])} at row ${y + 1}, column ${x + 1}. ${adviceForCell(text[x])}${orTitle}`,
        x,
      );
    }
    if (text.length === width) return row;
    if (mostRowsFit && text.length === width + 1 && text.endsWith('.')) {
      warn(`Row ${y + 1} has one cell too many. The floor at its end is left out.`);
      return { ...row, text: text.slice(0, width) };
    }
    const column = Math.min(width, text.length);
    const message = `At row ${y + 1}, column ${column + 1}: the row has ${text.length} cells, but the grid is ${width} wide.${orTitle}`;
    throw errorAt('ragged-row', row, message, column);
  });
}

export function readLayout(text: string, warn: (message: string) => void): Layout {
  const lines = splitLines(text);
  const width = commonWidth(lines);
  const rows: Line[] = [];
  const figures: Figure[] = [];
  let title = '';
  let isPastGrid = false;
  for (const line of lines) {
    const figure = readFigure(line);
    // A bare number on top is a title, such as "0042".
    if (figure && (figure.label || rows.length > 0)) {
      if (figure.value > LIMITS.figure) {
        throw errorAt(
          'bad-trailer',
          line,
          `Line ${line.line}: a figure may be at most ${LIMITS.figure}.`,
        );
      }
      figures.push(figure);
      isPastGrid = rows.length > 0;
    } else if (rows.length === 0 && !startsGrid(line, width)) {
      // The cut must not leave half a character, or spaces at the end.
      title ||= line.text
        .replace(MARKED_TITLE, '')
        .slice(0, LIMITS.title)
        .replace(/[\p{Cs}\s]+$/u, '');
    } else if (rows.length === 0 || (!isPastGrid && continuesGrid(line, width))) {
      rows.push(line);
    } else {
      const message = `Line ${line.line}: expected "points N", "maxsize N" or a number after the grid, not ${quote(line.text)}.`;
      throw errorAt('bad-trailer', line, message);
    }
  }
  if (rows.length === 0) {
    const cause = lines.length === 0 ? 'The level is empty.' : 'There is no grid in this text.';
    throw new HerbertError('empty-level', `${cause} A level is rows of cells, such as "..o.u".`);
  }
  if (rows.length > LIMITS.side || width > LIMITS.side) {
    const message = `The grid is ${width} by ${rows.length}, and at most ${LIMITS.side} by ${LIMITS.side} is allowed. On one line, it must have exactly 625 cells.`;
    throw errorAt('too-large', rows[0], message);
  }
  return { title: title || null, rows: checkRows(rows, width, warn), figures };
}
