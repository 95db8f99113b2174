import { englishMessages as hMessages, type MessageValues } from '@kit/h-lang';

/** A program's first error: its place, and its key and values in h-lang's table. */
type FirstError = { line: number; column: number; key: keyof MessageValues; values: object };

type Choice = {
  file: string;
  others: readonly string[];
  reason: 'text' | 'original' | 'name' | 'latest' | 'extension' | 'score';
};

const CHOICES = {
  text: 'it is plain text',
  original: 'it is no backup',
  name: "it has the level's own name",
  latest: 'its number shows it to be the latest',
  extension: 'its name ends in .h',
  score: 'nothing shows which was meant, and none scores more',
};

/** Names are in quotes, and safe to show. `cause` is what the caller's own reader threw. */
export const GRADE_MESSAGES = {
  'missing-file': () => 'No file is named after this level.',
  'chosen-file': ({ file, others, reason }: Choice) =>
    `Marked ${file} and not ${others.join(', ')}, because ${CHOICES[reason]}.`,
  'rich-text': ({ file }: { file: string }) =>
    `${file} is rich text. Save the program as plain text.`,
  'not-a-program': ({ file }: { file: string }) =>
    `${file} is a picture, a document or an archive. Save the program as plain text.`,
  'unreadable-file': ({ file, cause }: { file: string; cause: string }) =>
    `${file} could not be read: ${cause}`,
  'invalid-program': ({ line, column, key, values }: FirstError) =>
    `Line ${line}, column ${column}: ${hMessages[key](values as never)}`,
  'level-without-pad': ({ level }: { level: string }) =>
    `The level ${level} has no white pad, so there is nothing to win. Add one.`,
  'same-level-name': ({ first, second }: { first: string; second: string }) =>
    `A file's name cannot tell the levels ${first} and ${second} apart. Rename one.`,
};
