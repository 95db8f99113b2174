// Where a sweep's rows go.
import { statSync } from 'node:fs';
import { formatCsv, IslandError, LIMITS, type SweepResult } from '@kit/island-sim';
import type { SweepOutput } from '@kit/island-sim/results';
import {
  fileName,
  flag,
  jsonLine,
  plural,
  printNote,
  UsageError,
  withKeptFile,
  write,
  type FileKind,
  type FlagsOf,
  type KeptFile,
} from '@kit/terminal';

type RowFormat = NonNullable<SweepOutput['format']>;

/** The flags that say where the rows go. */
export const ROW_FLAGS = [
  flag('--summary', 'print the mean and spread for each setting, in place of the rows'),
  flag('--output <file>', 'write the rows to a file, each as it is finished', fileName),
  flag('--force', 'let --output replace a file').conflicts('resume'),
  flag(
    '--resume <file>',
    'skip the runs that this file has, and add the others to it',
    fileName,
  ).conflicts('output'),
  flag('--format <format>', 'the output (default: csv, or table for --summary)', [
    'csv',
    'ndjson',
    'table',
  ]),
  flag('--json', 'print all rows as one JSON list').conflicts('format'),
];

type RowFlags = FlagsOf<typeof ROW_FLAGS>;

/** Takes the rows as they are finished. */
export interface RowWriter {
  /** The rows that a resumed file has already. */
  readonly earlier: readonly SweepResult[];
  add(row: SweepResult): Promise<void> | void;
}

/** Its reader is loaded only by the commands that need it. */
const ROWS_FILE: FileKind<SweepOutput> = {
  maxBytes: LIMITS.outputBytes,
  parse: async (bytes) => (await import('@kit/island-sim/results')).parseSweepOutput(bytes),
  error: IslandError,
};

/** A JSON list has a row on each line, so that a crash costs one row at most. */
const LIST_END = '\n]\n';

/** Only a summary can be a table, so rows are CSV unless a flag or the file's name says otherwise. */
function rowFormat({ json, format, output, resume }: RowFlags): RowFormat {
  if (json) return 'json';
  if (format === 'csv' || format === 'ndjson') return format;
  const file = output ?? resume ?? '';
  if (/\.json$/i.test(file)) return 'json';
  return /\.(ndjson|jsonl)$/i.test(file) ? 'ndjson' : 'csv';
}

function textOf(row: SweepResult, format: RowFormat, isFirst: boolean): string {
  if (format === 'json') return `${isFirst ? '[' : ','}\n${jsonLine(row).trimEnd()}`;
  return format === 'csv' ? formatCsv([row], { header: isFirst }) : jsonLine(row);
}

/** The text of a resumed file, up to the place where `next` is added. */
function textBefore(next: SweepResult, path: string, { rows, format, text }: SweepOutput): string {
  if (format === 'json') return rows.map((row, i) => textOf(row, format, i === 0)).join('');
  const [header] = formatCsv([next]).split('\n');
  if (format !== 'csv' || text.split('\n').includes(header)) return text;
  throw new UsageError(
    `${path} was saved with other columns or delimiters than a sweep writes, so no rows can be added to it. ` +
      'Resume the file that the sweep wrote.',
  );
}

function fileWriter(
  file: KeptFile<SweepOutput>,
  path: string,
  format: RowFormat,
  earlier?: SweepOutput,
): RowWriter {
  const ending = format === 'json' ? LIST_END : '';
  let isOpen = false;
  return {
    earlier: earlier?.rows ?? [],
    async add(row) {
      if (isOpen) {
        file.append(textOf(row, format, false) + ending, ending);
        return;
      }
      // The first write also drops a line that was cut off. Until then the old file stays.
      const start = earlier?.rows.length ? textBefore(row, path, earlier) : '';
      await file.replace(start + textOf(row, format, start === '') + ending);
      isOpen = true;
    },
  };
}

async function printRows(
  flags: RowFlags,
  use: (writer: RowWriter) => Promise<void>,
): Promise<void> {
  if (flags.summary) return use({ earlier: [], add: () => undefined });
  const format = rowFormat(flags);
  let count = 0;
  try {
    await use({ earlier: [], add: (row) => write(textOf(row, format, count++ === 0)) });
  } finally {
    if (format === 'json' && count > 0) await write(LIST_END);
  }
  if (format === 'json' && count === 0) await write('[]\n');
}

/** Calls `use` with the writer that the flags ask for. No other sweep can write its file meanwhile. */
export function withRowWriter(
  flags: RowFlags,
  use: (writer: RowWriter) => Promise<void>,
): Promise<void> {
  const path = flags.output ?? flags.resume;
  if (path === undefined) return printRows(flags, use);
  return withKeptFile(path, ROWS_FILE, async (file) => {
    let earlier: SweepOutput | undefined;
    if (flags.resume !== undefined) {
      earlier = await file.read();
      const runs = plural(earlier?.rows.length ?? 0, 'finished run');
      printNote(
        earlier ? `${path} has ${runs}.` : `There is no ${path} yet, so the sweep starts anew.`,
      );
    } else if (!flags.force && statSync(path, { throwIfNoEntry: false })?.size) {
      throw new UsageError(
        `${path} exists. Add to it with --resume ${path}, or replace it with --force.`,
      );
    }
    await use(fileWriter(file, path, earlier?.format ?? rowFormat(flags), earlier));
  });
}
