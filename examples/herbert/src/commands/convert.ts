import { extname } from 'node:path';
import { decodeText } from '@kit/h-lang';
import {
  drawSvg,
  drawWorksheet,
  formatLevel,
  formatPack,
  type Level,
  type LevelFormat,
} from '@kit/herbert-grid';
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
import { readInput } from '../input.js';
import { fileOf, loadLevel, loadPack, readLevelFile } from '../levels.js';
import { formatOption, LEVEL_FORMATS, levelArgument } from '../options.js';
import { inCommandWords } from '../report.js';

/** The targets that a file's extension can name. */
const OTHER_TARGETS = ['svg', 'html', 'json'] as const;

type Target = LevelFormat | (typeof OTHER_TARGETS)[number];

interface Flags {
  readonly to?: Target;
  readonly format?: LevelFormat;
  readonly title?: boolean;
  readonly solutions: boolean;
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
  const [level, ...more] = await readLevelFile(path, format, ({ code, message }) => {
    if (code === 'text-left-out') throw refuseRewrite(path, message);
  });
  if (more.length > 0) throw refuseRewrite(path, 'It is a pack.');
  return level;
}

async function render(name: string, to: Target, flags: Flags): Promise<string> {
  const { format, solutions, output = '-' } = flags;
  const isInPlace = LEVEL_FORMATS.includes(to) && isSameFile(name, output);
  if (output !== '-') checkOutput(output, isInPlace ? [] : [fileOf(name)]);
  if (to === 'html') return drawWorksheet(await loadPack(name, format));
  if (to === 'json') return formatPack(await loadPack(name, format), { solutions });
  const level = await (isInPlace ? loadWhole(output, format) : loadLevel(name, format));
  if (to === 'svg') return drawSvg(level);
  return formatLevel(level, {
    format: to,
    title: flags.title ?? isInPlace,
    onWarning: (message, warning) => {
      if (isInPlace && warning.code === 'field-left-out') throw refuseRewrite(output, message);
      printNote(`warning: ${inCommandWords(warning)}`);
    },
  });
}

async function convert(name: string, flags: Flags): Promise<void> {
  const { output = '-', solutions } = flags;
  const named = OTHER_TARGETS.find((target) => extname(output).toLowerCase() === `.${target}`);
  const to = flags.to ?? named ?? (solutions ? 'uherbert' : 'json');
  const text = await render(name, to, flags);
  if (output !== '-') writeFile(output, text);
  if (flags.json) printJson({ format: to, text });
  else if (output === '-') await write(printable(text));
}

export function addConvert(herbert: Command): void {
  herbert
    .command('convert')
    .description('write a level in another format, or a pack as a worksheet or a copy for students')
    .addArgument(levelArgument())
    .addOption(
      new Option(
        '--to <name>',
        'the format to write (default: uherbert, or what the output file ends in)',
      ).choices([...LEVEL_FORMATS, ...OTHER_TARGETS]),
    )
    .addOption(formatOption())
    .option('--title', 'put the title and the hint on top, which other programs do not expect')
    .option('--no-solutions', 'leave the solutions out of a pack, for students')
    .option('-o, --output <file>', 'write to a file instead of stdout', outputFile)
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert convert level.txt --to hoj
  herbert convert challenge -o challenge.svg
  herbert convert course.json -o worksheet.html
  herbert convert course.json --no-solutions -o students.json`,
    )
    .action(convert);
}
