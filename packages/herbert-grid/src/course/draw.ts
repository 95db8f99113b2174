// Draws levels from random programs, for a course and for the search's benchmark.
import { compile } from '@kit/h-lang';
import tychei from 'seedrandom/lib/tychei.js';
import { HerbertError } from '../error.js';
import { judge } from '../judge/judge.js';
import { levelFromProgram } from '../level/from-program.js';
import type { Level } from '../level/level.js';

/** A level, and the program whose path it is. */
export interface Drawn extends Level {
  readonly byteLimit: number;
  readonly solution: string;
}

/** Programs with blanks, and the sizes at which they are wanted. */
export interface Family {
  readonly templates: readonly string[];
  readonly bytes: readonly [fewest: number, most: number];
}

const MAX_STEPS = 5000;
const WASTED_TURNS = /lr|rl|lll|rrr/;

/** The letters that are blanks in a template, and what each is filled with. */
function createBlanks(random: () => number): Record<string, () => string> {
  const between = (least: number, most: number): number =>
    least + Math.floor(random() * (most - least + 1));
  const pick = (items: ArrayLike<string>): string => items[between(0, items.length - 1)];
  const several = (least: number, most: number, part: () => string): string =>
    Array.from({ length: between(least, most) }, part).join('');
  const turn = (): string => pick('lr');
  const stride = (): string => 's'.repeat(between(1, 3));
  return {
    t: turn,
    m: stride,
    // A phrase: a few strides, each with a turn.
    p: () => several(1, 3, () => stride() + turn()),
    // Calls of `a`, with turns between some.
    q: () => `a${several(2, 5, () => `${pick(['', '', 'l', 'r'])}a`)}`,
    // A few commands, alone or among parameters.
    w: () => several(1, 3, () => pick('sslr')),
    x: () => several(1, 3, () => pick('sslrX')),
    y: () => several(1, 3, () => pick('sslrXY')),
    // A count, and a small step for it.
    n: () => String(between(3, 20)),
    k: () => String(between(1, 5)),
  };
}

function levelOf(solution: string, { bytes: [fewest, most] }: Family): Drawn | undefined {
  if (WASTED_TURNS.test(solution)) return undefined;
  const program = compile(solution);
  if (program.bytes < fewest || program.bytes > most) return undefined;
  try {
    const level = levelFromProgram(program, { edge: 'gray', maxSteps: MAX_STEPS });
    const { solved } = judge(level, program, { maxSteps: MAX_STEPS });
    return solved ? { ...level, byteLimit: program.bytes, solution } : undefined;
  } catch (error) {
    if (error instanceof HerbertError && error.code === 'no-white-pad') return undefined;
    throw error;
  }
}

/** Fills in a family's templates `tries` times, and gives each path that makes a level, lined with gray pads. */
export function* drawLevels(family: Family, seed: string, tries = Infinity): Generator<Drawn> {
  const random = tychei(seed);
  const blanks = createBlanks(random);
  for (let tried = 0; tried < tries; tried++) {
    const template = family.templates[Math.floor(random() * family.templates.length)];
    const level = levelOf(
      template.replace(/[tmpqwxynk]/g, (blank) => blanks[blank]()),
      family,
    );
    if (level) yield level;
  }
}
