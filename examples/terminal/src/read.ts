import { createReadStream } from 'node:fs';
import { codeOf, fileError, UsageError, type ErrorClass } from './errors.js';
import { nameOf } from './paths.js';

const MIB = 2 ** 20;

/** How to read one kind of file. */
export interface FileKind<T> {
  /** Reading ends with a refusal past this size, so an endless stream does no harm. */
  readonly maxBytes: number;
  readonly parse: (bytes: Uint8Array) => T | Promise<T>;
  /** What `parse` throws for bad content. Such an error gets the file's name in front. */
  readonly error: ErrorClass;
}

/** The bytes of a file, or of stdin for `-`, in pieces as they come. */
export async function* readChunks(
  path: string,
  maxBytes: number,
): AsyncGenerator<Buffer, void, void> {
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      size += chunk.length;
      assertSize(size, maxBytes);
      yield chunk;
    }
  } catch (error) {
    throw fileError('read', nameOf(path), error);
  }
}

/** The bytes of a file, or of stdin for `-`. */
export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  for await (const chunk of readChunks(path, maxBytes)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export function assertSize(size: number, maxBytes: number): void {
  if (size <= maxBytes) return;
  const limit = maxBytes % MIB === 0 ? `${maxBytes / MIB} MiB` : `${maxBytes} bytes`;
  throw new Error(`it is too large: the limit is ${limit}`);
}

/** Reads and parses a file, or stdin for `-`. */
export async function readFile<T>(path: string, kind: FileKind<T>): Promise<T> {
  const bytes = await readBytes(path, kind.maxBytes);
  try {
    return await kind.parse(bytes);
  } catch (error) {
    if (error instanceof kind.error) error.message = `${nameOf(path)}: ${error.message}`;
    throw error;
  }
}

/** Like `readFile`, but gives nothing for a missing file. A damaged one is still an error. */
export async function readFileIfExists<T>(path: string, kind: FileKind<T>): Promise<T | undefined> {
  try {
    return await readFile(path, kind);
  } catch (error) {
    if (error instanceof UsageError && codeOf(error.cause) === 'ENOENT') return undefined;
    throw error;
  }
}
