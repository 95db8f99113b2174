import type { Dialect } from '../syntax/diagnostic.js';
import { assert, checkChoice } from '../validate.js';

const HERBERT_COMMANDS = 'slr';

export const PARSE_OPTIONS = ['dialect', 'counting', 'commands'];

/** Each letter and each number costs a byte. With `golf`, so does each `,`, `+` and `-`. */
export type Counting = 'standard' | 'golf';

/** How to read a source. `Letters` is the type of `commands`, and is inferred in a call. */
export interface ParseOptions<Letters extends string = 'slr'> {
  /** Default `standard`. */
  readonly dialect?: Dialect;
  /** Default `standard`. */
  readonly counting?: Counting;
  /** The small letters that are commands. The others are free for procedures. Default `slr`. */
  readonly commands?: Letters;
}

export function sameLetters(some: string, others: string): boolean {
  return Array.from(some).sort().join() === Array.from(others).sort().join();
}

/** Checks the values, and fills in the defaults. */
export function resolveOptions({
  dialect = 'standard',
  counting = 'standard',
  commands = HERBERT_COMMANDS,
}: ParseOptions<string>): Required<ParseOptions<string>> {
  checkChoice(dialect, ['standard', 'hoj'], 'dialect');
  checkChoice(counting, ['standard', 'golf'], 'counting');
  const areLetters = typeof commands === 'string' && /^[a-z]+$/.test(commands);
  assert(
    areLetters && new Set(commands).size === commands.length,
    'commands must be small letters from a to z, each once, such as "slrp".',
  );
  assert(
    dialect !== 'hoj' || sameLetters(commands, HERBERT_COMMANDS),
    `The hoj dialect has only the commands "slr", not "${commands}".`,
  );
  return { dialect, counting, commands };
}
