// Chooses among the files of one student that answer the same level.
import type { ValuesOf } from '../messages/messages.js';
import { BACKUP, NOT_TEXT, type Answer } from './file-names.js';

type Reason = ValuesOf<'chosen-file'>['reason'];

/** Each keeps the files that it rates highest, of those that the ones before it kept. */
const PREFERENCES: readonly [Reason, (answer: Answer) => number][] = [
  ['text', ({ path }) => Number(!NOT_TEXT.test(path) && !/\.rtf$/i.test(path))],
  ['original', ({ path }) => Number(!BACKUP.test(path))],
  ['name', ({ rest }) => Number(rest === '')],
  ['latest', ({ version }) => version],
  ['extension', ({ path }) => Number(/\.h$/i.test(path))],
];

/** The files to judge, and what decided. Where names leave several, the best score is to decide. */
export function chooseFiles(answers: readonly Answer[]): { paths: string[]; reason: Reason } {
  let left = answers;
  for (const [reason, rate] of PREFERENCES) {
    const highest = left.reduce((most, answer) => Math.max(most, rate(answer)), 0);
    left = left.filter((answer) => rate(answer) === highest);
    if (left.length === 1) return { paths: [left[0].path], reason };
  }
  return { paths: left.map(({ path }) => path), reason: 'score' };
}
