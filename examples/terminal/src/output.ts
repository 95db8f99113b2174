// Results go to stdout; notes and the status line go to stderr.
import { fstatSync, writeFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { promisify } from 'node:util';
import picocolors from 'picocolors';
import { codeOf, fileError } from './errors.js';
import { printable, printableJson } from './text.js';

const STDOUT = 1;
const STDERR = 2;
const CLEAR_LINE = '\r\x1b[K';
/** What a write gives once the reader has gone, as after `| head`, or the terminal was closed. */
const READER_GONE = ['EPIPE', 'ECONNRESET', 'EOF'];

let isClosed = false;
let hasStatus = false;
let onClosed: () => void = () => process.exit();

/** Whether a file descriptor is a terminal that understands escape codes. */
export function isTerminal(fd: number): boolean {
  return isatty(fd) && process.env.TERM !== 'dumb';
}

/** Colours for stdout. They do nothing unless it is a terminal. */
export const colors = picocolors.createColors(isTerminal(STDOUT) && !process.env.NO_COLOR);

/** Whether stdout takes no more text. */
export function isOutputClosed(): boolean {
  return isClosed;
}

/** Calls `stop` when stdout closes, in place of ending the process there and then. */
export function onOutputClosed(stop: () => void): void {
  onClosed = stop;
}

function closeOutput(error: unknown): void {
  if (isClosed) return;
  isClosed = true;
  const code = codeOf(error) ?? '';
  const wasHungUp = code === 'EIO' && process.stdout.isTTY;
  if (!READER_GONE.includes(code) && !wasHungUp) {
    printNote(fileError('write', 'stdout', error).message);
    // Set last of all, since the command may still set a status of its own.
    process.on('exit', () => (process.exitCode = 2));
  }
  onClosed();
}

/** Makes a closed pipe end the program quietly, and any other failure of stdout with status 2. */
export function watchOutput(): void {
  process.stdout.on('error', closeOutput);
  // A note that cannot be shown is no reason to give up the results.
  process.stderr.on('error', () => undefined);
}

/** Writes to stdout. Await it in a loop, so that a slow reader slows the work and fills no buffer. */
export async function write(text: string): Promise<void> {
  if (isClosed) return;
  if (process.stdout.isTTY) clearStatus();
  try {
    // Node's own stream for a file ignores a short write, which is how a disk first says "full".
    // Without `bigint`, the result for a pipe stays in a buffer that Node's `realpath` reads, and a
    // later import() then fails to follow the links in node_modules.
    if (fstatSync(STDOUT, { bigint: true }).isFile()) writeFileSync(STDOUT, text);
    else await promisify<string>(process.stdout.write.bind(process.stdout))(text);
  } catch (error) {
    closeOutput(error);
  }
}

/** Prints lines. They may hold colours, so the caller passes users' text through `printable`. */
export function print(...lines: string[]): void {
  void write(`${lines.join('\n')}\n`);
}

/** One JSON value as a line of text. */
export function jsonLine(value: unknown, replacer?: JsonReplacer): string {
  return `${printableJson(JSON.stringify(value, replacer))}\n`;
}

type JsonReplacer = (key: string, value: unknown) => unknown;

/** Prints one JSON value. */
export function printJson(value: unknown, replacer?: JsonReplacer): void {
  void write(jsonLine(value, replacer));
}

/** Prints a line on stderr, where it never mixes with a result. Users' text is safe in it. */
export function printNote(text: string): void {
  clearStatus();
  process.stderr.write(`${printable(text)}\n`);
}

/** Shows a line on stderr until other text replaces it. False if stderr is no terminal. */
export function showStatus(text: string): boolean {
  if (!isTerminal(STDERR)) return false;
  // The ^C that a terminal echoes must fit too, or the line wraps and cannot be cleared.
  const room = (process.stderr.columns || 80) - 3;
  const line = printable(text).replaceAll('\n', ' ');
  process.stderr.write(CLEAR_LINE + (line.length <= room ? line : `${line.slice(0, room - 1)}…`));
  hasStatus = true;
  return true;
}

/** Removes the line of `showStatus`. */
export function clearStatus(): void {
  if (hasStatus) process.stderr.write(CLEAR_LINE);
  hasStatus = false;
}
