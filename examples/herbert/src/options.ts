// The arguments and flags that several commands share.
import { availableParallelism } from 'node:os';
import { flag, InvalidArgumentError, wholeNumber } from '@kit/terminal';

export const LEVEL_FORMATS = ['uherbert', 'hoj', 'herbert-python'] as const;

/** Makes the parser of some of these names, with commas between. */
export function listOf<Name>(noun: string, names: readonly Name[]): (text: string) => Name[] {
  return (text) =>
    text.split(',').map((word) => {
      const name = names.find((each) => each === word.trim().toLowerCase());
      if (name) return name;
      throw new InvalidArgumentError(`The ${noun} are ${names.join(', ')}.`);
    });
}

export const LEVEL_ARGUMENT = {
  '<level>': 'a level file, PACK#ID, - for stdin, or a built-in level',
};
export const LEVELS_ARGUMENT = {
  '<levels>': 'a pack, a folder of level files, one level, or "pack" for the built-in levels',
};
export const PROGRAM_ARGUMENT = { '[program]': 'a program file, or - for stdin' };

export const COUNTING_FLAG = flag(
  '--counting <name>',
  'golf charges a byte for each , + and - too',
  ['standard', 'golf'],
  'standard',
);

export const MAX_NUMBER_FLAG = flag(
  '--max-number <n>',
  'the largest numeric argument',
  wholeNumber(1, 2 ** 31 - 1),
  255,
);

export const RULES_FLAG = flag(
  '--rules <name>',
  'a gray pad fails a strict run; otherwise it releases the white pads',
  ['strict', 'classic', 'hoj'],
  'strict',
);

export const FORMAT_FLAG = flag(
  '--format <name>',
  "the level file's format, if its content does not tell",
  LEVEL_FORMATS,
);

export const EVAL_FLAG = flag(
  '-e, --eval <source>',
  'the program itself, where \\n may stand for a line end',
);

/** For the commands that read a program and no level. */
export const SOURCE_FLAGS = [
  EVAL_FLAG,
  flag(
    '--commands <letters>',
    'the letters that are commands, for a robot of your own',
    String,
    'slr',
  ),
];

/** For those that also check it. */
export const LANGUAGE_FLAGS = [
  ...SOURCE_FLAGS,
  flag(
    '--dialect <name>',
    'hoj refuses what Herbert Online Judge refuses',
    ['standard', 'hoj'],
    'standard',
  ),
  COUNTING_FLAG,
];

/** For the commands that judge programs on levels. */
export const JUDGE_FLAGS = [
  RULES_FLAG,
  flag('--max-steps <n>', 'the step limit', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1_000_000),
  FORMAT_FLAG,
  COUNTING_FLAG,
  MAX_NUMBER_FLAG,
];

export const WORKERS_FLAG = flag(
  '--workers <n>',
  'worker threads; 0 for none',
  wholeNumber(0, 256),
  Math.min(256, availableParallelism()),
);

/** The module that those threads run. */
export const SEARCH_WORKER = new URL('./solve-worker.js', import.meta.url);
