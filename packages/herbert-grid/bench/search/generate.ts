// Levels drawn from random programs in the forms that players write: any number of fresh cases,
// each with a known upper bound.

import { compile } from '@kit/h-lang';
import { HerbertError, judge, levelFromProgram, type Level } from '@kit/herbert-grid';
import { Random } from '../../src/search/work/random.js';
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

const [FEWEST_BYTES, MOST_BYTES] = [13, 30];
/** A smaller figure is quicker to spell out than to find the pattern of. */
const PADS_PER_BYTE = 3;
const MAX_STEPS = 5000;

function draw(random: Random, template: string): string {
  const word = (letters: string): string =>
    Array.from({ length: random.between(1, 3) }, () => letters[random.below(letters.length)]).join(
      '',
    );
  const blanks: Record<string, () => string> = {
    w: () => word('sslr'),
    x: () => word('sslrX'),
    y: () => word('sslrXY'),
    n: () => String(random.between(3, 20)),
    k: () => String(random.between(1, 5)),
  };
  return template.replace(/[wxynk]/g, (blank) => blanks[blank]());
}

function levelOf(source: string): Level | undefined {
  const { bytes } = compile(source);
  if (bytes < FEWEST_BYTES || bytes > MOST_BYTES || /lr|rl|lll|rrr/.test(source)) return undefined;
  try {
    const level = levelFromProgram(source, { edge: 'gray', maxSteps: MAX_STEPS });
    const { solved, total } = judge(level, source, { maxSteps: MAX_STEPS });
    return solved && total >= PADS_PER_BYTE * bytes ? level : undefined;
  } catch (error) {
    if (error instanceof HerbertError && error.code === 'no-white-pad') return undefined;
    throw error;
  }
}

/** The forms take turns. A case's record is the length of the program that drew it. */
export function generateCases(count: number, seed: string): (Case & { source: string })[] {
  const forms = Object.entries(FORMS);
  return Array.from({ length: count }, (_, index) => {
    const [group, templates] = forms[index % forms.length];
    const random = new Random(`${seed}/${index}`);
    for (;;) {
      const source = draw(random, random.pick(templates));
      const level = levelOf(source);
      if (!level) continue;
      const record = compile(source).bytes;
      return { name: String(index + 1), group, level, rules: 'classic', record, source };
    }
  });
}
