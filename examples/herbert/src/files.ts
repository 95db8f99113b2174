import { createReadStream, existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { UsageError } from './output.js';

/** More than any level or program can be. It also ends the reading of an endless stream. */
const MAX_FILE = 4 * 2 ** 20;

/** What to call a file in a message. */
export function nameOf(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/** The cause of a failed read or write, in words. */
export function reasonOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder, not a file';
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Reads a file, or stdin for `-`. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_FILE) throw new Error('it is over 4 MiB, too large for a level or a program');
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${nameOf(path)}: ${reasonOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

/** Whether two paths lead to one file that exists, by links or not. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) =>
    path !== '-' && existsSync(path) ? statSync(path, { bigint: true }) : undefined,
  );
  return a !== undefined && a.isFile() && a.dev === b?.dev && a.ino === b.ino;
}

/** Refuses to save a picture over what it is drawn from, which could not be read back. */
export function protectInputs(picture: string, ...inputs: (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && isSameFile(input, picture))) {
    throw new UsageError(`The picture would replace ${picture}. Give it a file of its own.`);
  }
}

/** Writes a file whole or not at all. */
export async function writeText(path: string, text: string): Promise<void> {
  try {
    // Renaming over a device or a pipe, such as /dev/null, would replace it.
    const isSpecial = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    await (isSpecial ? writeFile(path, text) : writeFileAtomic(path, text));
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
