// A class's homework on the built-in levels, drawn from a seed.
import type { Student } from '@kit/herbert-grid';
import type { PackLevel } from '@kit/herbert-grid/levels';
import tychei from 'seedrandom/lib/tychei.js';

/** `*` stands for a fresh random word, so that two students seldom hand in the same wrong program. */
const KINDS: readonly { share: number; forms: readonly (string | null)[] }[] = [
  // Wrong, and over soon.
  { share: 0.15, forms: ['**', 'a:*\naa*a', 'a(T):*a(T-1)\na(9)'] },
  // Endless: the robot moves until the step limit, unless a gray pad ends a strict run.
  {
    share: 0.2,
    forms: ['a:*a\na', 'a:*a\n*a', 'a:*a*\na', 'a(X):X*a(X*)\na()', 'a(T):*a(T-1)\nb:a(5)*b\nb'],
  },
  // Runaway: a procedure calls itself before it moves.
  { share: 0.05, forms: ['a:a*\na', 'a(X):a(XX)*\na(*)', 'a(X):a(X*)X\na()', 'a(X):Xa(XX)*\na()'] },
  // Invalid, and missing.
  { share: 0.05, forms: ['*x', 'a(X:*\na'] },
  { share: 0.1, forms: [null] },
];

/** The rest of the submissions, 45%, are the level's solution. */
export function drawClass(levels: readonly PackLevel[], size: number): Student[] {
  const random = tychei('homework');
  const pick = <T>(items: ArrayLike<T>): T => items[Math.floor(random() * items.length)];
  const word = (): string =>
    Array.from({ length: pick([3, 4, 5, 6]) }, () => pick('sslr')).join('');

  function drawProgram({ solution }: PackLevel): string | undefined {
    let roll = random();
    for (const { share, forms } of KINDS) {
      roll -= share;
      if (roll < 0) return pick(forms)?.replaceAll('*', word);
    }
    return solution;
  }

  return Array.from({ length: size }, (_, index) => {
    const files: Record<string, string> = {};
    for (const level of levels) {
      const program = drawProgram(level);
      if (program !== undefined) files[`${level.id}.h`] = program;
    }
    return { name: `Student ${index + 1}`, files };
  });
}
