/** Bad usage or input, or an unusable file. The message is shown, and the exit status is 2. */
export class UsageError extends Error {}

/** A run that was set up correctly and then failed. The message is shown, and the exit status is 1. */
export class RunFailure extends Error {}

/** The class of a library's errors. */
export type ErrorClass = new (...args: never[]) => Error;

const PLAINER_REASONS: Partial<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** The system's name for a failure, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** As in "Cannot read a.txt: permission is denied." The cause is an error, or a reason in words. */
export function fileError(action: string, name: string, cause: unknown): UsageError {
  const { code = '', message = String(cause) } = cause as Partial<NodeJS.ErrnoException>;
  // The system's own words stand in the middle, as in "EFBIG: file too large, write".
  const reason =
    PLAINER_REASONS[code] ?? /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message.replace(/\.$/, '');
  return new UsageError(`Cannot ${action} ${name}: ${reason}.`, { cause });
}
