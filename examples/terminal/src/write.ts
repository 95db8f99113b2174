// Every file is written here: to a temporary file beside it, which then takes its place in one step.
import { isUtf8 } from 'node:buffer';
import fs, { type Stats } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { fileError, UsageError } from './errors.js';
import { isSameFile, nameOf } from './paths.js';

const STDOUT = 1;
const ANY_WRITE_PERMISSION = 0o222;
/** Names of streams that are already open, even where they lead to a plain file. */
const OPEN_STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$/;

interface Target {
  /** Where the symbolic links lead. */
  readonly path: string;
  readonly existing?: Stats;
  /** A device or a pipe, such as /dev/null, which a rename would replace. */
  readonly isStream: boolean;
}

export function findTarget(path: string): Target {
  if (path === '' || path === '-') throw new Error('give the name of a file');
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) {
    throw new Error('it is a folder, not a file');
  }
  if (existing) {
    // A rename needs no permission on the file that it replaces.
    if ((existing.mode & ANY_WRITE_PERMISSION) === 0) throw new Error('it is read-only');
    fs.accessSync(path, fs.constants.W_OK);
    if (!existing.isFile() || OPEN_STREAM.test(path)) return { path, isStream: true };
  }
  return { path: followLinks(path), existing, isStream: false };
}

/** Unlike `realpath`, this also follows a link to a file that is not there yet. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
}

/** Writes a temporary file beside the target, and removes it unless `use` has moved it. */
function withTemporary(target: Target, bytes: Uint8Array, use?: (path: string) => void): void {
  // The name is short, since the target's own may already be as long as a name can be.
  const name = `.kit-${crypto.randomUUID().slice(-12)}.tmp`;
  const path = join(fs.realpathSync.native(dirname(target.path)), name);
  const fd = fs.openSync(path, 'wx');
  try {
    try {
      if (target.existing) copyAccess(fd, target.existing);
      writeAll(fd, bytes);
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
    use?.(path);
  } finally {
    fs.rmSync(path, { force: true });
  }
}

/** A disk that fills up first takes only part of a write, and gives its error on the next one. */
export function writeAll(fd: number, bytes: Uint8Array, position = 0): void {
  let done = 0;
  while (done < bytes.length) {
    const written = fs.writeSync(fd, bytes, done, bytes.length - done, position + done);
    if (written === 0) throw new Error('the disk takes no more');
    done += written;
  }
}

function copyAccess(fd: number, { mode, uid, gid }: Stats): void {
  try {
    fs.fchmodSync(fd, mode);
    fs.fchownSync(fd, uid, gid);
  } catch {
    // Only root may give a file away, and some file systems have no permissions at all.
  }
}

/** Writes a file whole, or throws and leaves the old one as it was. */
export function writeFile(path: string, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  try {
    const target = findTarget(path);
    if (target.isStream) fs.appendFileSync(path, bytes);
    else {
      withTemporary(target, bytes, (temporary) => {
        fs.renameSync(temporary, target.path);
      });
    }
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Refuses, before the work starts, an output that cannot be written or that is one of the inputs. */
export function checkOutput(path: string, inputs: readonly (string | undefined)[] = []): void {
  const input = inputs.find((name) => name !== undefined && isSameFile(name, path));
  if (input !== undefined) {
    throw new UsageError(
      `Writing ${path} would replace the input ${nameOf(input)}. Give the output a file of its own.`,
    );
  }
  try {
    const target = findTarget(path);
    if (target.isStream) return;
    if (isSameFile(STDOUT, path)) throw new Error('stdout is redirected to it too');
    // Only a trial shows a full disk or a read-only mount.
    withTemporary(target, new Uint8Array(1));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Refuses to rewrite a file from its `text`, if some of its bytes were lost in decoding it. */
export function checkDecoded(path: string, bytes: Uint8Array, text: string): void {
  // Valid UTF-8 may hold the replacement character in its own right.
  if (!text.includes('\ufffd') || isUtf8(bytes)) return;
  throw fileError(
    'rewrite',
    path,
    'some of it is not UTF-8, and would be lost. Save it as UTF-8 first',
  );
}

/** Makes a folder, and those above it. */
export function makeFolder(path: string): void {
  try {
    fs.mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError('make the folder', path, error);
  }
}
