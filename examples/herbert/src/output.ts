import { isatty } from 'node:tty';
import picocolors from 'picocolors';

/** Bad usage or input. The message is shown as it is, and the exit status is 2. */
export class UsageError extends Error {}

/** Colours for stdout; they do nothing unless it is a terminal. */
export const colors = picocolors.createColors(
  isatty(1) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

/** Makes users' text safe for a terminal. Line feeds stay. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, '\ufffd');
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  // JSON.stringify leaves these control characters as they are.
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escape));
}

/** Writes to stderr, so that it never mixes with a result. */
export function printNote(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** As in "1 byte" and "5596 steps". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
