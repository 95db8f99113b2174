import { createReadStream, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { BullsError } from '@kit/bulls-solver';
import writeFileAtomic from 'write-file-atomic';
import { UsageError } from './terminal.js';

/** Past the parsers' own limit. It ends the reading of an endless stream. */
const MAX_BYTES = 2 ** 24;

function refuse(action: string, name: string, error: unknown): UsageError {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  const reason =
    code === 'EISDIR' ? 'it is a folder, not a file' : getSystemErrorMap().get(errno)?.[1];
  return new UsageError(`Cannot ${action} ${name}: ${reason ?? message}.`, { cause: code });
}

/** Parses a file, or stdin for `-`. */
export async function load<T>(path: string, parse: (bytes: Uint8Array) => T): Promise<T> {
  const name = path === '-' ? 'stdin' : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_BYTES) break;
    }
  } catch (error) {
    throw refuse('read', name, error);
  }
  try {
    return parse(Buffer.concat(chunks));
  } catch (error) {
    throw error instanceof BullsError ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

/** Like `load`, but gives nothing for a missing file. A damaged one is still an error. */
export async function loadIfSaved<T>(
  path: string,
  parse: (bytes: Uint8Array) => T,
): Promise<T | undefined> {
  try {
    return await load(path, parse);
  } catch (error) {
    if (error instanceof UsageError && error.cause === 'ENOENT') return undefined;
    throw error;
  }
}

/** Writes a file whole or not at all. */
export async function store(path: string, text: string): Promise<void> {
  try {
    // Renaming over a device or a pipe would replace it.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      throw new Error('it is not a plain file');
    }
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, text);
  } catch (error) {
    throw refuse('write', path, error);
  }
}
