import { drawSvg, formatLevel, parseLevel, type Level, type LevelFormat } from '@kit/herbert-grid';
import {
  checkOutput,
  isSameFile,
  jsonOption,
  outputFile,
  printable,
  printJson,
  printNote,
  write,
  writeFile,
} from '@kit/terminal';
import { Option, type Command } from 'commander';
import { loadLevel } from '../input.js';
import { formatOption, LEVEL_FORMATS, levelArgument } from '../options.js';
import { checkFullyRead } from '../rewrite.js';

type Target = LevelFormat | 'svg';

interface Flags {
  readonly to?: Target;
  readonly format?: LevelFormat;
  readonly title?: boolean;
  readonly output?: string;
  readonly json?: boolean;
}

function render(level: Level, to: Target, title: boolean): string {
  if (to === 'svg') return drawSvg(level);
  const text = formatLevel(level, { format: to, title });
  const { points } = level;
  if (points !== null && points !== (parseLevel(text, { format: to }).points ?? 1000)) {
    printNote(`warning: The ${to} format has no place for this level's ${points} points.`);
  }
  return text;
}

async function convert(name: string, flags: Flags): Promise<void> {
  const { output = '-', to = /\.svg$/i.test(output) ? 'svg' : 'uherbert' } = flags;
  const isInPlace = to !== 'svg' && isSameFile(name, output);
  if (output !== '-') checkOutput(output, isInPlace ? [] : [name]);
  const level = await loadLevel(name, flags.format);
  if (isInPlace) await checkFullyRead(output, level, flags.format);
  // Written over its own file, a level would otherwise lose its title for good.
  const text = render(level, to, flags.title ?? isInPlace);
  if (output !== '-') writeFile(output, text);
  if (flags.json) printJson({ format: to, text });
  else if (output === '-') await write(printable(text));
}

export function addConvert(herbert: Command): void {
  herbert
    .command('convert')
    .description('write a level in another format')
    .addArgument(levelArgument())
    .addOption(
      new Option(
        '--to <name>',
        'the format to write (default: uherbert, or svg for a .svg file)',
      ).choices([...LEVEL_FORMATS, 'svg']),
    )
    .addOption(formatOption())
    .option('--title', 'put the title on top, which other programs do not expect')
    .option('-o, --output <file>', 'write to a file instead of stdout', outputFile)
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert convert level.txt --to hoj
  herbert convert challenge -o challenge.svg`,
    )
    .action(convert);
}
