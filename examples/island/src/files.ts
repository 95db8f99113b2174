import { constants, createReadStream } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { IslandError } from '@kit/island-sim';
import writeFileAtomic from 'write-file-atomic';

/** Bad usage or an unusable file: exit 2. */
export class UsageError extends Error {}

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

function fileError(verb: string, path: string, error: unknown): UsageError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot ${verb} ${path}: ${REASONS[code] ?? message}.`);
}

async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk as Buffer);
      length += (chunk as Buffer).length;
      if (length > maxBytes) throw new Error(`it is larger than ${maxBytes} bytes`);
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or stdin for `-`, and puts its name before any complaint about what is in it. */
export async function readWith<T>(
  path: string,
  maxBytes: number,
  read: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  const bytes = await readBytes(path, maxBytes);
  try {
    return await read(bytes);
  } catch (error) {
    if (!(error instanceof IslandError)) throw error;
    throw new IslandError(error.code, `${path === '-' ? 'stdin' : path}: ${error.message}`);
  }
}

/** Refuses a hopeless path now, and not after an hour's run. */
export async function checkWritable(path: string): Promise<void> {
  try {
    if (path === '-' || path === '') throw new Error('give the name of a file');
    const existing = await stat(path).catch(() => undefined);
    if (existing?.isDirectory() || path.endsWith('/')) throw new Error('it is a folder');
    // The atomic write would replace a device or a pipe with a file.
    if (existing && !existing.isFile()) throw new Error('it is not a regular file');
    await access(`${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Replaces a file in one step, so that a failure leaves the old one whole. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await writeFileAtomic(path, Buffer.from(content));
  } catch (error) {
    throw fileError('write', path, error);
  }
}
