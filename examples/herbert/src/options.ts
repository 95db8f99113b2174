// The arguments and options that several commands share.
import { wholeNumber } from '@kit/terminal';
import { Argument, Option } from 'commander';

export const LEVEL_FORMATS = ['uherbert', 'hoj', 'herbert-python'];

export function levelArgument(): Argument {
  return new Argument('<level>', 'a level file, PACK#ID, - for stdin, or a built-in level');
}

export function levelsArgument(): Argument {
  return new Argument(
    '<levels>',
    'a pack, a folder of level files, one level, or "pack" for the built-in levels',
  );
}

export function programArgument(): Argument {
  return new Argument('[program]', 'a program file, or - for stdin');
}

export function evalOption(): Option {
  return new Option(
    '-e, --eval <source>',
    'the program itself, where \\n may stand for a line end',
  );
}

export function dialectOption(): Option {
  return new Option('--dialect <name>', 'hoj refuses what Herbert Online Judge refuses')
    .choices(['standard', 'hoj'])
    .default('standard');
}

export function commandsOption(): Option {
  return new Option(
    '--commands <letters>',
    'the letters that are commands, for a robot of your own',
  ).default('slr');
}

export function countingOption(): Option {
  return new Option('--counting <name>', 'golf charges a byte for each , + and - too')
    .choices(['standard', 'golf'])
    .default('standard');
}

export function maxNumberOption(): Option {
  return new Option('--max-number <n>', 'the largest numeric argument')
    .argParser(wholeNumber(1, 2 ** 31 - 1))
    .default(255);
}

export function maxStepsOption(): Option {
  return new Option('--max-steps <n>', 'the step limit')
    .argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .default(1_000_000);
}

export function rulesOption(): Option {
  return new Option(
    '--rules <name>',
    'a gray pad fails a strict run; otherwise it releases the white pads',
  )
    .choices(['strict', 'classic', 'hoj'])
    .default('strict');
}

export function formatOption(): Option {
  return new Option(
    '--format <name>',
    "the level file's format, if its content does not tell",
  ).choices(LEVEL_FORMATS);
}
