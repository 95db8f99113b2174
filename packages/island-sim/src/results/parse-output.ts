import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { badArgument } from '../arguments.js';
import { normalizeText } from '../decode.js';
import { IslandError, reasonOf } from '../error.js';
import type { SweepResult } from '../experiments/unit.js';
import { LIMITS } from '../limits.js';
import { csvRows, hasCsvHeader } from './csv-rows.js';
import { badOutput, createRowCheck } from './row.js';

/** What a file of a sweep's rows holds. */
export interface SweepOutput {
  /** Its whole rows. */
  readonly rows: readonly SweepResult[];
  /** How it is written: `formatCsv`, a JSON row on each line, or one JSON list. Null if it is empty. */
  readonly format: 'csv' | 'ndjson' | 'json' | null;
  /** Whether its last line was cut off in the middle, and so left out. */
  readonly cutOff: boolean;
  /** Its text without that line, to which more rows can be added. */
  readonly text: string;
}

function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badOutput(where, `It is not JSON: ${reasonOf(error).slice(0, 200)}`);
  }
}

function formatOf(text: string): SweepOutput['format'] {
  if (text.trim() === '') return null;
  if (hasCsvHeader(text)) return 'csv';
  const opening = /^[ \t]*([[{])/m.exec(text)?.[1];
  if (opening) return opening === '[' ? 'json' : 'ndjson';
  const message = 'It holds no rows of a sweep: no JSON, and no CSV header with "run" and "seed".';
  throw new IslandError('invalid-argument', message);
}

function readRows(text: string, format: SweepOutput['format']): SweepResult[] {
  const check = createRowCheck();
  if (format === 'csv') return csvRows(text, check);
  // Whatever stands above the first bracket is a title.
  if (format === 'json') {
    const list = parseJson(text.slice(text.search(/^[ \t]*\[/m)), 'The list') as unknown[];
    return list.map((row, i) => check(row, `Row ${i + 1}`));
  }
  const lines = text.split('\n');
  const first = lines.findIndex((line) => line.trimStart().startsWith('{'));
  return lines.flatMap((line, i) => {
    if (first < 0 || i < first || line.trim() === '') return [];
    return check(parseJson(line, `Line ${i + 1}`), `Line ${i + 1}`);
  });
}

/**
 * Reads the rows that a sweep wrote, for `summarizeSweep` or for the option `finished`. A last line
 * that has no line end and is no whole row is what a crash leaves, and is left out.
 */
export function parseSweepOutput(source: string | Uint8Array): SweepOutput {
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
    throw badArgument('The source', 'a string or a Uint8Array', source);
  }
  if (source.length > LIMITS.outputBytes) {
    const message = `A file of rows has at most ${LIMITS.outputBytes} bytes. Split it into shards.`;
    throw new IslandError('too-large', message);
  }
  const text = normalizeText(typeof source === 'string' ? source : legacyHookDecode(source));
  const format = formatOf(text);
  const wholeLines = text.slice(0, text.lastIndexOf('\n') + 1);
  try {
    const rows = readRows(text, format);
    // A header without a line end may itself be cut off.
    if (text === wholeLines || rows.length > 0 || format === 'json') {
      return { rows, format, cutOff: false, text: text === wholeLines ? text : `${text}\n` };
    }
  } catch (error) {
    if (text === wholeLines || wholeLines === '' || format === 'json') throw error;
  }
  return { rows: readRows(wholeLines, format), format, cutOff: true, text: wholeLines };
}
