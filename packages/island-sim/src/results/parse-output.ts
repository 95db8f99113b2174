import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeText } from '../decode.js';
import type { SweepResult } from '../experiments/unit.js';
import { messageOf, type Message } from '../format-message.js';
import { LIMITS } from '../limits.js';
import { RowReader } from './row-reader.js';

/** What a file of a sweep's rows holds. */
export interface SweepOutput {
  /** Its whole rows. */
  readonly rows: readonly SweepResult[];
  /** How it is written: `formatCsv`, a JSON row on each line, or one JSON list. Null if it is empty. */
  readonly format: 'csv' | 'ndjson' | 'json' | null;
  /** Whether its last line was cut off in the middle, and so left out. */
  readonly cutOff: boolean;
  /** Its text without that line, to which more lines can be added. */
  readonly text: string;
}

/**
 * Reads the rows that a sweep wrote, for `summarizeSweep` or for the option `finished`. A last line
 * that has no line end and is no whole row is what a crash leaves, and is left out.
 */
export function parseSweepOutput(source: string | Uint8Array): SweepOutput {
  const whole = decodeText(source, LIMITS.outputBytes);
  const reader = new RowReader();
  reader.push(whole);
  const cutOff = reader.end();
  const lines = whole.slice(0, whole.lastIndexOf('\n') + 1);
  const text = cutOff || lines === whole ? lines : `${whole}\n`;
  return { rows: reader.rows, format: reader.format, cutOff, text };
}

/** The same for a stream of any length. `onWarning` is told of a line that was left out. */
export async function* readSweepRows(
  chunks: AsyncIterable<Uint8Array>,
  options: { readonly onWarning?: (warning: Message) => unknown } = {},
): AsyncGenerator<SweepResult, void, void> {
  const reader = new RowReader();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    reader.push(decoder.decode(chunk, { stream: true }));
    yield* reader.rows.splice(0);
  }
  if (reader.end()) options.onWarning?.(messageOf('cut-off', {}));
  yield* reader.rows;
}
