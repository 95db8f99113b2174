import { checkList, checkOptions, isRecord } from '../arguments.js';
import { flattenSettings } from '../config/merge.js';
import { printable } from '../error.js';
import type { SweepSummary } from '../experiments/mix-totals.js';
import type { SweepRow } from '../experiments/unit.js';
import type { TickStats } from '../island/stats.js';

/** Options of `formatCsv`. */
export interface CsvOptions {
  /** Whether to begin with the names of the columns. True by default; turn it off to append. */
  readonly header?: boolean;
  /** Whether to add `kills` and `attempts`, about 100 columns. False by default. */
  readonly kills?: boolean;
  /**
   * Whether ticks get the columns `added`, `removed` and `unplaced`. By default they do if any of
   * them had an intervention. Set it when you append, so that every part has the same columns.
   */
  readonly interventions?: boolean;
}

/** A tick with the columns of interventions last, and zeros in them if it had none; or without them. */
function withInterventions(row: object, wanted: boolean): object {
  if (!('births' in row)) return row;
  const { added, removed, unplaced, ...rest } = row as TickStats;
  if (!wanted) return rest;
  const none = Object.fromEntries(Object.keys(rest.births).map((name) => [name, 0]));
  return { ...rest, added: added ?? none, removed: removed ?? none, unplaced: unplaced ?? none };
}

function field(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value))
    return field(
      value.map((item: unknown) => (item === null ? 'NA' : JSON.stringify(item))).join(' '),
    );
  if (typeof value !== 'string') return JSON.stringify(value);
  // A spreadsheet would run text that begins like a formula.
  const formula = /^\s*[=+\-@]/.test(value) && !/^-\d+$/.test(value);
  const text = (formula ? "'" : '') + value.split('\n').map(printable).join('\n');
  return /[",;\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Ticks, or the rows or the summary of a sweep, as CSV with a line each. Columns are named by their path, such as
 * `population.wolf` and `deaths.eaten.rabbit`. A series is one cell, with spaces between its values.
 */
export function formatCsv(
  rows: readonly (TickStats | SweepRow | SweepSummary)[],
  options: CsvOptions = {},
): string {
  checkOptions(options, ['header', 'kills', 'interventions']);
  checkList('rows', rows, 'ticks', isRecord);
  if (rows.length === 0) return '';
  const interventions = options.interventions ?? rows.some((row) => 'added' in row);
  const columns = flattenSettings(withInterventions(rows[0], interventions))
    .map(([name]) => name)
    .filter((name) => options.kills === true || !/^(kills|attempts)\./.test(name));
  const lines = rows.map((row) => {
    const values = new Map(flattenSettings(withInterventions(row, interventions)));
    return columns.map((name) => values.get(name));
  });
  if (options.header ?? true) lines.unshift(columns);
  return lines.map((line) => `${line.map(field).join(',')}\n`).join('');
}
