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
  flag,
  isSameFile,
  JSON_FLAG,
  outputFile,
  printable,
  printJson,
  printNote,
  UsageError,
  write,
  writeFile,
  type FlagsOf,
} from '@kit/terminal';
import { readInput } from '../input.js';
import { fileOf, loadLevel, loadPack, readLevelFile } from '../levels.js';
import { FORMAT_FLAG, LEVEL_ARGUMENT, LEVEL_FORMATS } from '../options.js';
import { inCommandWords } from '../report.js';

/** The targets that a file's extension can name. */
const OTHER_TARGETS = ['svg', 'html', 'json'] as const;

type Target = LevelFormat | (typeof OTHER_TARGETS)[number];

export const DESCRIPTION =
  'write a level in another format, or a pack as a worksheet or a copy for students';
export const ARGUMENTS = LEVEL_ARGUMENT;
export const FLAGS = [
  flag('--to <name>', 'the format to write (default: uherbert, or what the output file ends in)', [
    ...LEVEL_FORMATS,
    ...OTHER_TARGETS,
  ]),
  FORMAT_FLAG,
  flag('--title', 'put the title and the hint on top, which other programs do not expect'),
  flag('--no-solutions', 'leave the solutions out of a pack, for students'),
  flag('-o, --output <file>', 'write to a file instead of stdout', outputFile),
  JSON_FLAG,
];
export const HELP = `
Examples:
  herbert convert level.txt --to hoj
  herbert convert challenge -o challenge.svg
  herbert convert course.json -o worksheet.html
  herbert convert course.json --no-solutions -o students.json`;

type Flags = FlagsOf<typeof FLAGS>;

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
  const isInPlace = LEVEL_FORMATS.some((each) => each === to) && isSameFile(name, output);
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

export async function run(name: string, flags: Flags): Promise<void> {
  const { output = '-', solutions } = flags;
  const named = OTHER_TARGETS.find((target) => extname(output).toLowerCase() === `.${target}`);
  const to = flags.to ?? named ?? (solutions ? 'uherbert' : 'json');
  const text = await render(name, to, flags);
  if (output !== '-') writeFile(output, text);
  if (flags.json) printJson({ format: to, text });
  else if (output === '-') await write(printable(text));
}
