import { badArgument, checkOptions, isRecord } from '../arguments.js';
import { printable } from '../error.js';
import type { SweepRow } from '../experiments/unit.js';
import type { TickStats } from '../island/stats.js';

/** Options of `formatCsv`. */
export interface CsvOptions {
  /** Whether to begin with the names of the columns. True by default; turn it off to append. */
  readonly header?: boolean;
  /** Whether to add `kills` and `attempts`, about 100 columns. False by default. */
  readonly kills?: boolean;
}

function flatten(record: object, prefix = ''): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    return isRecord(value) ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]];
  });
}

function field(value: unknown): string {
  if (typeof value !== 'string')
    return value === null || value === undefined ? '' : JSON.stringify(value);
  // A spreadsheet would run text that begins like a formula.
  const formula = /^\s*[=+\-@]/.test(value) && !/^-\d+$/.test(value);
  const text = (formula ? "'" : '') + value.split('\n').map(printable).join('\n');
  return /[",;\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Ticks, or the rows of a sweep, as CSV with a line each. Columns are named by their path, such as
 * `population.wolf` and `deaths.eaten.rabbit`.
 */
export function formatCsv(
  rows: readonly (TickStats | SweepRow)[],
  options: CsvOptions = {},
): string {
  checkOptions(options, ['header', 'kills']);
  const given: unknown = rows;
  if (!Array.isArray(given) || !given.every(isRecord))
    throw badArgument('rows', 'a list of ticks', rows);
  if (rows.length === 0) return '';
  const columns = flatten(rows[0])
    .map(([name]) => name)
    .filter((name) => options.kills === true || !/^(kills|attempts)\./.test(name));
  const lines = rows.map((row) => {
    const values = new Map(flatten(row));
    return columns.map((name) => values.get(name));
  });
  if (options.header ?? true) lines.unshift(columns);
  return lines.map((line) => `${line.map(field).join(',')}\n`).join('');
}
