// Levels drawn from random programs in the forms that players write: any number of fresh cases,
// each with a known upper bound.

import { drawLevels } from '../../src/course/draw.js';
import type { Case } from './cases.js';

/** `w` is a few commands, `x` and `y` may use parameters too, `n` is a count and `k` a small step. */
const FORMS = {
  'loop with a helper': ['b:w\na:wbwbbwba\nwa', 'b(X):XXX\na:wb(w)wb(w)a\na'],
  growth: ['a(X):xXxa(xXw)\na(w)', 'a(X):XXXXwa(wXw)\nwa(w)'],
  'two arguments': ['a(X,Y):XyYa(wX,yY)\na(w,)', 'a(X,Y):wXa(Y,yX)\na(w,w)'],
  counted: ['a(X,T):xXa(wX,T-1)x\na(w,n)', 'a(X,T):Xa(X,T-1)\nb:a(w,n)wa(w,n)b\nb'],
  rhythm: ['a(T):wa(T-k)wa(T+n)\na(n)', 'a(T):wa(T-1)w\nb:a(n)wa(n)b\nb'],
  'helper and driver': ['a(T):sa(T-k)\nb(T):a(T)wa(T)wb(T+k)\nb(n)'],
  repeater: ['a(X):XXXX\na(wa(wa(w)w))', 'a(X):XxXx\na(a(wa(w))w)'],
  fractal: ['a(T):wa(T-1)wa(T-k)w\na(n)', 'a(X,T):a(r,T-1)Xwa(l,T-1)\na(,n)'],
};

const BYTES = [13, 30] as const;
/** A smaller figure is quicker to spell out than to find the pattern of. */
const PADS_PER_BYTE = 3;

/** The forms take turns. A case's record is the length of the program that drew it. */
export function generateCases(count: number, seed: string): (Case & { source: string })[] {
  const forms = Object.entries(FORMS);
  return Array.from({ length: count }, (_, index) => {
    const [group, templates] = forms[index % forms.length];
    for (const { solution: source, ...level } of drawLevels(
      { templates, bytes: BYTES },
      `${seed}/${index}`,
    )) {
      const record = level.byteLimit;
      if (level.rows.join('').split('o').length <= PADS_PER_BYTE * record) continue;
      return { name: String(index + 1), group, level, rules: 'classic', record, source };
    }
    throw new Error('An endless draw has ended.');
  });
}
