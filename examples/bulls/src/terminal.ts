import { isatty } from 'node:tty';
import { formatReply, type Reply } from '@kit/bulls-solver';
import picocolors from 'picocolors';

const REDRAW_MS = 200;

/** Bad input that the library has no say in. */
export class UsageError extends Error {}

export const colour = picocolors.createColors(picocolors.isColorSupported && isatty(1));

/** Keeps a user's text from steering the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\p{Bidi_C}]/gu, '�');
}

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Prints one JSON value, with replies as `1b2c`. */
export function printJson(value: unknown): void {
  const replacer = (key: string, item: unknown): unknown =>
    key === 'reply' && typeof item === 'object' && item ? formatReply(item as Reply) : item;
  print(JSON.stringify(value, replacer));
}

export function endOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
      process.exit();
    });
  }
}

/** Runs a long task that Ctrl-C stops. On a terminal, its last report shows beside a clock. */
export async function withProgress<T>(
  task: (signal: AbortSignal, report: (status: string) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  const controller = new AbortController();
  const stop = (): void => {
    controller.abort();
  };
  const show = (line: string): void => {
    if (stderr.isTTY) stderr.write(`\r${line.slice(0, stderr.columns - 1)}\x1b[K`);
  };
  let status = 'Starting';
  const timer = setInterval(() => {
    show(`${process.uptime().toFixed(0)} s. ${status}`);
  }, REDRAW_MS);
  process.once('SIGINT', stop);
  try {
    return await task(controller.signal, (latest) => (status = latest));
  } finally {
    clearInterval(timer);
    process.off('SIGINT', stop);
    show('');
  }
}
