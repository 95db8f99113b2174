import type { Diagnostic } from '@kit/h-lang';

/** Names are in quotes, and safe to show. `cause` is what the caller's own reader threw. */
export const GRADE_MESSAGES = {
  'missing-file': () => 'No file is named after this level.',
  'several-files': ({ files }: { files: readonly string[] }) =>
    `Several files are named after this level: ${files.join(', ')}. Keep one, or end its name in .h.`,
  'unreadable-file': ({ file, cause }: { file: string; cause: string }) =>
    `${file} could not be read: ${cause}`,
  'invalid-program': (error: { line: number; column: number; problem: Diagnostic }) =>
    `Line ${error.line}, column ${error.column}: ${error.problem.message}`,
  'level-without-pad': ({ level }: { level: string }) =>
    `The level ${level} has no white pad, so there is nothing to win. Add one.`,
  'same-level-name': ({ first, second }: { first: string; second: string }) =>
    `A file's name cannot tell the levels ${first} and ${second} apart. Rename one.`,
};
