// Turns the columns that `formatCsv` wrote for a sweep back into rows.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { isRecord } from '../arguments.js';
import { withoutCodeFences } from '../decode.js';
import { quote, reasonOf } from '../error.js';
import type { SweepResult } from '../experiments/unit.js';
import { parseValue } from '../files/spelling.js';
import { badOutput, type RowCheck } from './row.js';

const TEXT_COLUMNS = ['seed', 'reason', 'digest', 'setup', 'settings.scenario'];
const CAMEL_CASE_KEYS = ['speciesAlive', 'minAnimals', 'plantsKg', 'extinctAt'];
const DELIMITER = /[,;\t]/;

function isHeader(cells: readonly string[]): boolean {
  const names = cells.map((cell) => cell.replaceAll('"', '').trim().toLowerCase());
  return names.includes('run') && names.includes('seed');
}

/** The index of the line of column names, or -1. Whatever stands above it is a title. */
function findHeader(lines: readonly string[]): number {
  return lines.findIndex((line) => !/^\s*[[{]/.test(line) && isHeader(line.split(DELIMITER)));
}

/** A column's name in the letter case of a row's keys. The path of a varied setting stays as it is. */
function columnName(written: string): string {
  if (/^settings\./i.test(written)) return written.replace(/^\w+/, 'settings');
  const keys = written.toLowerCase().split('.');
  return keys
    .map((key) => CAMEL_CASE_KEYS.find((each) => each.toLowerCase() === key) ?? key)
    .join('.');
}

function valueOf(column: string, cell: string): unknown {
  // `formatCsv` puts a quote mark before text that a spreadsheet would run.
  const text = cell.replace(/^'(?=\s*[=+\-@])/, '');
  if (TEXT_COLUMNS.includes(column)) return text;
  return text.trim() === '' ? null : parseValue(text);
}

/** The keys under which a column lies in a row. The path of a varied setting is one key. */
function keysOf(column: string): string[] {
  const [group, ...rest] = column.split('.');
  return group === 'settings' ? [group, rest.join('.')] : [group, ...rest];
}

function unflatten(columns: readonly string[], cells: readonly string[]): object {
  const blank = (): Record<string, unknown> => Object.create(null) as Record<string, unknown>;
  const row = Object.assign(blank(), { settings: blank() });
  for (const [i, column] of columns.entries()) {
    const keys = keysOf(column);
    let group: Record<string, unknown> = row;
    for (const key of keys.slice(0, -1)) {
      const inner = group[key];
      group = group[key] = isRecord(inner) ? inner : blank();
    }
    group[keys[keys.length - 1]] = valueOf(column, cells[i]);
  }
  return row;
}

/** Hands on each record as it is read, so that a large file is never held as fields. */
function forEachRecord(text: string, use: (cells: string[], line: number) => void): void {
  const textLines = withoutCodeFences(text).split('\n');
  const linesAbove = findHeader(textLines);
  if (linesAbove < 0) return;
  try {
    parse(textLines.slice(linesAbove).join('\n'), {
      delimiter: DELIMITER.exec(textLines[linesAbove])?.[0],
      trim: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record(cells: string[], { lines }) {
        use(cells, linesAbove + lines);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = linesAbove + Number(error.lines);
    throw badOutput(`Line ${line}`, `It is not CSV: ${reasonOf(error).slice(0, 200)}`);
  }
}

/** Whether a text has the header of a sweep's CSV. */
export function hasCsvHeader(text: string): boolean {
  return findHeader(text.split('\n')) >= 0;
}

/** The checked rows. A header that stands again, as in files that were joined, is skipped. */
export function csvRows(text: string, check: RowCheck): SweepResult[] {
  const rows: SweepResult[] = [];
  let columns: string[] = [];
  forEachRecord(text, (cells, line) => {
    if (cells.every((cell) => cell.trim() === '')) return;
    if (isHeader(cells)) {
      columns = cells.map(columnName);
    } else if (cells.length === columns.length) {
      rows.push(check(unflatten(columns, cells), `Line ${line}`));
    } else {
      const problem = `has ${cells.length} fields, but the header has ${columns.length}`;
      throw badOutput(`Line ${line}`, `The row that begins ${quote(cells[0])} ${problem}.`);
    }
  });
  return rows;
}
