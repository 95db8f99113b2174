import { englishMessages as hMessages, type MessageValues } from '@kit/h-lang';

/** A program's first error: its place, and its key and values in h-lang's table. */
type FirstError = { line: number; column: number; key: keyof MessageValues; values: object };

/** Names are in quotes, and safe to show. `cause` is what the caller's own reader threw. */
export const GRADE_MESSAGES = {
  'missing-file': () => 'No file is named after this level.',
  'several-files': ({ files }: { files: readonly string[] }) =>
    `Several files are named after this level: ${files.join(', ')}. Keep one, or end its name in .h.`,
  'unreadable-file': ({ file, cause }: { file: string; cause: string }) =>
    `${file} could not be read: ${cause}`,
  'invalid-program': ({ line, column, key, values }: FirstError) =>
    `Line ${line}, column ${column}: ${hMessages[key](values as never)}`,
  'level-without-pad': ({ level }: { level: string }) =>
    `The level ${level} has no white pad, so there is nothing to win. Add one.`,
  'same-level-name': ({ first, second }: { first: string; second: string }) =>
    `A file's name cannot tell the levels ${first} and ${second} apart. Rename one.`,
};
