import type { Mark } from '../position/marks.js';

export function describeMark(mark: Mark): string {
  const where = 'place' in mark ? `place ${mark.place}` : 'the secret';
  return `${mark.symbol} is ${mark.kind === 'in' || mark.kind === 'at' ? '' : 'not '}in ${where}`;
}

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

export function listWords(words: readonly string[]): string {
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} and ${words[words.length - 1]}`;
}

/** Joins marks in one sentence, with the symbols that are in, and those that are out, together. */
export function describeMarks(marks: readonly Mark[]): string {
  const groups = (['out', 'in'] as const).flatMap((kind) => {
    const symbols = marks.filter((mark) => mark.kind === kind).map(({ symbol }) => symbol);
    if (symbols.length === 0) return [];
    return `${listWords(symbols)} ${symbols.length > 1 ? 'are' : 'is'} ${kind === 'out' ? 'not ' : ''}in the secret`;
  });
  return [...groups, ...marks.filter((mark) => 'place' in mark).map(describeMark)].join('; ');
}
