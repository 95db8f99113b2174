// Turns the columns that `formatCsv` wrote for a sweep back into rows.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { isRecord } from '../arguments.js';
import { withoutCodeFences } from '../decode.js';
import { quote, reasonOf } from '../error.js';
import { parseValue } from '../files/spelling.js';
import { messageOf } from '../format-message.js';
import { badRow, type RecordReader } from './row.js';

const TEXT_COLUMNS = ['seed', 'reason', 'digest', 'setup', 'settings.scenario'];
const CAMEL_CASE_KEYS = ['speciesAlive', 'minAnimals', 'plantsKg', 'extinctAt'];
/** In these groups a whole dotted path is one key. */
const PATH_GROUPS = ['settings', 'shared'];
const DELIMITER = /[,;\t]/;

interface Column {
  /** The keys under which it lies in a row. */
  readonly keys: readonly string[];
  readonly read: (cell: string) => unknown;
}

function isHeader(cells: readonly string[]): boolean {
  return [/^[\s"]*run[\s"]*$/i, /^[\s"]*seed[\s"]*$/i].every((name) =>
    cells.some((cell) => name.test(cell)),
  );
}

/** Whether a line has the names of a sweep's columns. */
export function isCsvHeader(line: string): boolean {
  return !/^\s*[[{]/.test(line) && isHeader(line.split(DELIMITER));
}

/** `formatCsv` puts a quote mark before text that a spreadsheet would run. */
const readText = (cell: string): string => cell.replace(/^'(?=\s*[=+\-@])/, '');

/** R writes `NA` for nothing, and many spreadsheets write a decimal comma. */
function readValue(cell: string): unknown {
  const text = readText(cell).trim();
  if (text === '' || text === 'NA') return null;
  return parseValue(text.replace(/^(-?\d+),(\d+(?:e[+-]?\d+)?)$/i, '$1.$2'));
}

const readList = (cell: string): unknown[] => readText(cell).trim().split(/ +/).map(readValue);

/** Names are read in any letter case, except those that a user chose. */
function columnOf(name: string): Column {
  const [first, ...rest] = name.split('.');
  const spell = (key: string): string =>
    CAMEL_CASE_KEYS.find((each) => each.toLowerCase() === key.toLowerCase()) ?? key.toLowerCase();
  const group = spell(first);
  // A measure's own name is its third step.
  let keys = [group, ...rest.map((key, i) => (group === 'measures' && i === 1 ? key : spell(key)))];
  if (PATH_GROUPS.includes(group)) keys = [group, rest.join('.')];
  if (group === 'series') {
    return { keys: [group, [spell(rest[0] ?? ''), ...rest.slice(1)].join('.')], read: readList };
  }
  return { keys, read: TEXT_COLUMNS.includes(keys.join('.')) ? readText : readValue };
}

function unflatten(columns: readonly Column[], cells: readonly string[]): object {
  const blank = (): Record<string, unknown> => Object.create(null) as Record<string, unknown>;
  const row = Object.assign(blank(), { settings: blank() });
  for (const [i, { keys, read }] of columns.entries()) {
    let group: Record<string, unknown> = row;
    for (const key of keys.slice(0, -1)) {
      const inner = group[key];
      group = group[key] = isRecord(inner) ? inner : blank();
    }
    group[keys[keys.length - 1]] = read(cells[i]);
  }
  return row;
}

/** The length up to the last line end that is not inside quotes. */
function wholeRecordsIn(text: string): number {
  let [end, quoted] = [0, false];
  for (const { 0: mark, index } of text.matchAll(/["\n]/g)) {
    if (mark === '"') quoted = !quoted;
    else if (!quoted) end = index + 1;
  }
  return end;
}

/** Reads from `header` on. A header may stand again, as in files that were joined. */
export function createCsvReader(header: string): RecordReader {
  const delimiter = DELIMITER.exec(header)?.[0];
  const options = { delimiter, trim: true, relax_column_count: true, skip_empty_lines: true };
  let columns: Column[] = [];
  return (text, firstLine, use) => {
    const onRecord = (cells: string[], { lines }: { lines: number }): null => {
      const line = firstLine + lines - 1;
      if (isHeader(cells)) columns = cells.map(columnOf);
      else if (cells.every((cell) => cell.trim() === '')) return null;
      else if (cells.length === columns.length) use(unflatten(columns, cells), line);
      else {
        const values = { value: quote(cells[0]), fields: cells.length, columns: columns.length };
        throw badRow(line, messageOf('uneven-row', values));
      }
      return null;
    };
    const end = wholeRecordsIn(text);
    try {
      parse(withoutCodeFences(text.slice(0, end)), { ...options, on_record: onRecord });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const problem = messageOf('not-csv', { problem: reasonOf(error).slice(0, 200) });
      throw badRow(firstLine + Number(error.lines) - 1, problem);
    }
    return end;
  };
}
