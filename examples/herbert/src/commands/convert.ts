import { decodeText } from '@kit/h-lang';
import { drawSvg, formatLevel, parseLevel, type Level, type LevelFormat } from '@kit/herbert-grid';
import {
  checkDecoded,
  checkOutput,
  isSameFile,
  jsonOption,
  outputFile,
  printable,
  printJson,
  printNote,
  UsageError,
  write,
  writeFile,
} from '@kit/terminal';
import { Option, type Command } from 'commander';
import { loadLevel, printWarning, readInput, readLevel } from '../input.js';
import { formatOption, LEVEL_FORMATS, levelArgument } from '../options.js';

type Target = LevelFormat | 'svg';

interface Flags {
  readonly to?: Target;
  readonly format?: LevelFormat;
  readonly title?: boolean;
  readonly output?: string;
  readonly json?: boolean;
}

function refuseRewrite(path: string, loss: string): UsageError {
  return new UsageError(`Cannot rewrite ${path}. ${loss} Give --output another file.`);
}

/** Loads a level that is to replace its own file, and refuses if any of the file's text would be lost. */
async function loadWhole(path: string, format?: LevelFormat): Promise<Level> {
  const bytes = await readInput(path);
  checkDecoded(path, bytes, decodeText(bytes));
  return readLevel(path, bytes, format, (warning) => {
    if (warning.code === 'text-left-out') throw refuseRewrite(path, warning.message);
    printWarning(path, warning);
  });
}

/** Says so if a level's text in some format does not hold its points. */
function lostPoints({ points }: Level, text: string, format: LevelFormat): string | undefined {
  if (points === null || points === (parseLevel(text, { format }).points ?? 1000)) return undefined;
  return `The ${format} format has no place for this level's ${points} points.`;
}

async function convert(name: string, flags: Flags): Promise<void> {
  const { output = '-', to = /\.svg$/i.test(output) ? 'svg' : 'uherbert' } = flags;
  const isInPlace = to !== 'svg' && isSameFile(name, output);
  if (output !== '-') checkOutput(output, isInPlace ? [] : [name]);
  const level = await (isInPlace ? loadWhole(output, flags.format) : loadLevel(name, flags.format));
  // Written over its own file, a level would otherwise lose its title for good.
  const title = flags.title ?? isInPlace;
  const text = to === 'svg' ? drawSvg(level) : formatLevel(level, { format: to, title });
  const loss = to === 'svg' ? undefined : lostPoints(level, text, to);
  if (loss) printNote(`warning: ${loss}`);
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
