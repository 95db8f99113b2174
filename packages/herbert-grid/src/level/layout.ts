// Finds the title, the grid and the figures in a level file, whatever its format. What the cells mean
// is left to parse.ts.
import { herbertError, type HerbertError } from '../error.js';
import { LIMITS } from '../limits.js';
import { quote, rowAndColumn } from '../messages/phrases.js';
import { errorAt, splitLines, type Line } from './lines.js';
import {
  commonWidth,
  continuesGrid,
  mayBeRow,
  NOT_A_CELL,
  RULE,
  startsGrid,
  TITLE_MARK,
} from './row-or-prose.js';
import { warningAt, type Warn } from './warning.js';

/** A number outside the grid, with the meaning that its label gives it, if it has one. */
export interface Figure extends Line {
  readonly label: 'points' | 'byteLimit' | null;
  readonly value: number;
}

export interface Layout {
  readonly title: string | null;
  readonly hint: string | undefined;
  /** All of one length. */
  readonly rows: readonly Line[];
  readonly figures: readonly Figure[];
}

/** The lines of a file, by what they are. */
interface Parts {
  readonly above: Line[];
  readonly rows: Line[];
  readonly figures: Figure[];
  /** Prose after the code fence that closes the grid. */
  readonly below: Line[];
}

const FIGURE = /^(?:(points|maxsize)\s*(?:[:=]\s*)?)?(\d+)$/i;
const HINT = /^(?:#+\s+)?hint\s*[:：]\s*/i;

function readFigure(line: Line): Figure | undefined {
  const match = FIGURE.exec(line.text);
  if (!match) return undefined;
  const word = match.at(1)?.toLowerCase();
  const label = word === undefined ? null : word === 'points' ? 'points' : 'byteLimit';
  return { ...line, label, value: Number(match[2]) };
}

function sortLines(lines: readonly Line[], width: number): Parts {
  const { above, rows, figures, below }: Parts = { above: [], rows: [], figures: [], below: [] };
  let isPastGrid = false;
  for (const line of lines) {
    const figure = readFigure(line);
    const isPastFence = rows.length > 0 && line.fencesBefore > rows[0].fencesBefore;
    // A bare number on top is a title, such as "0042".
    if (figure && (figure.label || rows.length > 0)) {
      if (figure.value > LIMITS.figure) {
        const values = { line: line.line, max: LIMITS.figure };
        throw errorAt(line, 0, 'bad-trailer', 'figure-too-large', values);
      }
      figures.push(figure);
      isPastGrid = rows.length > 0;
    } else if (rows.length === 0) {
      (startsGrid(line.text, width) ? rows : above).push(line);
    } else if (isPastFence && !startsGrid(line.text, width)) {
      below.push(line);
    } else if (!isPastGrid && !isPastFence && continuesGrid(line.text, width)) {
      rows.push(line);
    } else {
      const values = { line: line.line, text: quote(line.original) };
      throw errorAt(line, 0, 'bad-trailer', 'not-a-figure', values);
    }
  }
  return { above, rows, figures, below };
}

function readTitle({ above, below }: Parts, width: number, warn: Warn): string | null {
  const nearest = above.at(-1);
  if (nearest && mayBeRow(nearest.text, width, above.length === 1)) {
    const values = { line: nearest.line, text: quote(nearest.original) };
    warn(warningAt(nearest, 'doubtful-title', 'title-or-row', values));
  }
  const hasWords = ({ text }: Line): boolean => !RULE.test(text);
  const titleLine = above.find(hasWords) ?? above.at(0);
  const leftOut = [...above, ...below].filter((line) => line !== titleLine && hasWords(line));
  if (leftOut.length > 0) {
    const values = { line: leftOut[0].line, lines: leftOut.length };
    warn(warningAt(leftOut[0], 'text-left-out', 'prose-left-out', values));
  }
  if (!titleLine) return null;
  const title = titleLine.original.replace(TITLE_MARK, '');
  if (title.length > LIMITS.title) {
    warn(warningAt(titleLine, 'text-left-out', 'title-cut', { max: LIMITS.title }));
  }
  // The cut must not leave half a character, or spaces at the end.
  return title.slice(0, LIMITS.title).replace(/[\p{Cs}\s]+$/u, '') || null;
}

function unknownCellError(row: Line, x: number, y: number, width: number): HerbertError {
  const fault = { ...rowAndColumn({ x, y }), mayBeTitle: mayBeTitle(row, y) };
  const symbol = row.text[x];
  if (x === width && /[\s<#/]/.test(symbol)) {
    const text = quote(row.original.slice(x).trim());
    return errorAt(row, x, 'unknown-cell', 'text-beside-row', { ...fault, text });
  }
  const values = { ...fault, symbol: quote(row.original[x]) };
  if (/[UXW]/.test(symbol)) return errorAt(row, x, 'unknown-cell', 'capital-cell', values);
  if (/[\s,;]/.test(symbol)) return errorAt(row, x, 'unknown-cell', 'separated-cells', values);
  return errorAt(row, x, 'unknown-cell', symbol === '…' ? 'ellipsis-cell' : 'unknown-cell', values);
}

function mayBeTitle({ text }: Line, y: number): boolean {
  return y === 0 && (!text.includes('.') || /\s/.test(text));
}

/** HOJ reads 25 cells of a row, and its own sample has a 26th. One extra floor cell is let pass. */
function checkRows(rows: readonly Line[], width: number, warn: Warn): Line[] {
  const mostRowsFit = rows.filter(({ text }) => text.length === width).length > rows.length / 2;
  return rows.map((row, y) => {
    const { text } = row;
    const unknown = text.search(NOT_A_CELL);
    if (unknown >= 0) throw unknownCellError(row, unknown, y, width);
    if (text.length === width) return row;
    if (mostRowsFit && text.length === width + 1 && text.endsWith('.')) {
      warn(warningAt(row, 'extra-cell', 'extra-floor', { row: y + 1 }));
      return { ...row, text: text.slice(0, width) };
    }
    const x = Math.min(width, text.length);
    const fault = { ...rowAndColumn({ x, y }), mayBeTitle: mayBeTitle(row, y) };
    throw errorAt(row, x, 'ragged-row', 'ragged-row', { ...fault, length: text.length, width });
  });
}

export function readLayout(file: string, warn: Warn): Layout {
  const all = splitLines(file);
  // A first line that is marked as the title stays one.
  const hintLine = all.find(
    ({ text }, index) => HINT.test(text) && (index > 0 || !TITLE_MARK.test(text)),
  );
  const lines = all.filter((line) => line !== hintLine);
  const width = commonWidth(lines.map(({ text }) => text));
  const parts = sortLines(lines, width);
  const { rows, figures } = parts;
  if (rows.length === 0) {
    throw herbertError('empty-level', lines.length === 0 ? 'empty-file' : 'no-grid', {});
  }
  if (rows.length > LIMITS.side || width > LIMITS.side) {
    const values = { width, height: rows.length, max: LIMITS.side };
    throw errorAt(rows[0], 0, 'too-large', 'grid-too-large', values);
  }
  const hint = hintLine?.original.replace(HINT, '');
  return {
    rows: checkRows(rows, width, warn),
    title: readTitle(parts, width, warn),
    hint,
    figures,
  };
}
