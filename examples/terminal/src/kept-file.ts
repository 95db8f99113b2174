// Files that a run keeps up to date: sweep rows, search states, saved games and statistics.
import fs from 'node:fs';
import { fileError } from './errors.js';
import { lock, type Lock } from './lock.js';
import { assertSize, readFileIfExists, type FileKind } from './read.js';
import { findTarget, writeAll, writeFile } from './write.js';

/** A file that no other command changes meanwhile. */
export interface KeptFile<T> {
  /** Gives nothing if there is no file yet. */
  read(): Promise<T | undefined>;
  /** Writes the file whole. Text that `read` would refuse is refused, and the old file stays. */
  replace(text: string): Promise<void>;
  /** Adds text in place of the file's `ending`, such as the `]` of a list. A failure adds nothing. */
  append(text: string, ending?: string): void;
}

/** Holds a file's lock until `task` ends. Another command waits a few seconds, and is then refused. */
export async function withKeptFile<T, R>(
  path: string,
  kind: FileKind<T>,
  task: (file: KeptFile<T>) => R | Promise<R>,
): Promise<R> {
  let held: Lock;
  try {
    const target = findTarget(path);
    if (target.isStream) throw new Error('it is a device or a pipe, which cannot be read back');
    held = await lock(target.path);
  } catch (error) {
    throw fileError('write', path, error);
  }
  try {
    return await task(keptFile(path, kind, held));
  } finally {
    held.release();
  }
}

function keptFile<T>(path: string, kind: FileKind<T>, held: Lock): KeptFile<T> {
  return {
    read: () => readFileIfExists(path, kind),
    async replace(text) {
      const bytes = Buffer.from(text);
      try {
        assertSize(bytes.length, kind.maxBytes);
        await kind.parse(bytes);
        held.assertHeld();
      } catch (error) {
        throw fileError('write', path, error);
      }
      writeFile(path, bytes);
    },
    append(text, ending = '') {
      try {
        held.assertHeld();
        append(path, Buffer.from(text), Buffer.from(ending), kind.maxBytes);
      } catch (error) {
        throw fileError('write', path, error);
      }
    },
  };
}

function append(path: string, bytes: Buffer, ending: Buffer, maxBytes: number): void {
  const fd = fs.openSync(path, fs.constants.O_WRONLY | fs.constants.O_CREAT);
  try {
    const { size } = fs.fstatSync(fd);
    const start = size - ending.length;
    assertSize(start + bytes.length, maxBytes);
    try {
      writeAll(fd, bytes, start);
    } catch (error) {
      fs.ftruncateSync(fd, size);
      writeAll(fd, ending, start);
      throw error;
    }
  } finally {
    fs.closeSync(fd);
  }
}
