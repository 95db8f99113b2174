// Where a sweep's rows go, and how they come back from a file.
import { formatCsv, IslandError, LIMITS, type SweepResult } from '@kit/island-sim';
import type { SweepOutput } from '@kit/island-sim/results';
import { appendFile, jsonLine, UsageError, write, writeFile, type FileKind } from '@kit/terminal';

export type RowFormat = NonNullable<SweepOutput['format']>;

/** A file of rows. Its reader is loaded only by the commands that need it. */
export const ROWS_FILE: FileKind<SweepOutput> = {
  maxBytes: LIMITS.outputBytes,
  parse: async (bytes) => (await import('@kit/island-sim/results')).parseSweepOutput(bytes),
  error: IslandError,
};

/** Takes the rows as they are finished. */
export interface RowWriter {
  add(row: SweepResult): Promise<void> | void;
  /** To be called once, also after a failure. */
  end?(): Promise<void> | void;
}

function lineOf(row: SweepResult, format: RowFormat, isFirst: boolean): string {
  return format === 'csv' ? formatCsv([row], { header: isFirst }) : jsonLine(row);
}

/** Prints each row at once, or for `json` all of them at the end. */
export function printRows(format: RowFormat): RowWriter {
  if (format === 'json') {
    const rows: SweepResult[] = [];
    return { add: (row) => void rows.push(row), end: () => write(jsonLine(rows)) };
  }
  let count = 0;
  return { add: (row) => write(lineOf(row, format, count++ === 0)) };
}

/** Rows can be added to a CSV file only if they would stand under the right columns. */
function checkColumns(path: string, { format, rows, text }: SweepOutput): void {
  if (format !== 'csv' || rows.length === 0) return;
  const [header] = formatCsv([rows[0]]).split('\n');
  if (text.split('\n').includes(header)) return;
  throw new UsageError(
    `${path} was saved with other columns or delimiters than a sweep writes, so no rows can be added to it. ` +
      'Resume the file that the sweep wrote.',
  );
}

/** Writes the rows to a file as they come, after the `earlier` ones in it. */
export function saveRows(path: string, format: RowFormat, earlier?: SweepOutput): RowWriter {
  if (earlier) checkColumns(path, earlier);
  if (format === 'json') {
    const rows = [...(earlier?.rows ?? [])];
    return {
      add(row) {
        rows.push(row);
        // A list cannot be added to, so it is written whole.
        writeFile(path, jsonLine(rows));
      },
    };
  }
  const start = earlier?.rows.length ? earlier.text : '';
  let isOpen = false;
  return {
    add(row) {
      // The first write also drops a line that was cut off. Until then the old file stays.
      if (isOpen) appendFile(path, lineOf(row, format, false));
      else writeFile(path, start + lineOf(row, format, start === ''));
      isOpen = true;
    },
  };
}
