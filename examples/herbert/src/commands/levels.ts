import type { NamedLevel } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { flag, JSON_FLAG, plural, print, printable, printJson, type FlagsOf } from '@kit/terminal';
import { drawBoard } from '../board.js';
import { isLevelSet, loadPack } from '../levels.js';
import { drawColumns } from '../report.js';

export const DESCRIPTION = 'list the built-in levels or a pack, or show one with its hint';
export const ARGUMENTS = { '[name]': 'a level, a pack or a folder' };
export const FLAGS = [flag('--solution', 'give the answer away'), JSON_FLAG];
export const HELP = `
Examples:
  herbert levels
  herbert levels spiral --solution
  herbert levels course.json --solution`;

type Flags = FlagsOf<typeof FLAGS>;

function showLevel(level: NamedLevel, name: string, flags: Flags): void {
  const { byteLimit, hint, solution = 'none is given' } = level;
  const lines = [
    `Limit: ${byteLimit === null ? 'none' : plural(byteLimit, 'byte')}`,
    ...(hint ? [`Hint: ${hint}`] : []),
    flags.solution ? `Solution:\n${solution}` : `Try: herbert run ${name} -e "ssr" --watch`,
  ];
  print(`${drawBoard(level)}\n`, ...lines.map(printable));
}

function showPack(pack: readonly NamedLevel[], flags: Flags): void {
  const rows = pack.map(({ id, title, byteLimit, solution }) => [
    id,
    title ?? '',
    String(byteLimit ?? ''),
    solution ?? '',
  ]);
  const table = [['Level', 'Title', 'Limit', 'Solution'], ...rows];
  print(...drawColumns(table.map((row) => (flags.solution ? row : row.slice(0, -1)))));
}

export async function run(name: string | undefined, flags: Flags): Promise<void> {
  const pack = name === undefined ? listLevels() : await loadPack(name);
  const isOne = name !== undefined && pack.length === 1 && !isLevelSet(name);
  if (flags.json) {
    const shown = pack.map((level) => (flags.solution ? level : { ...level, solution: undefined }));
    printJson(isOne ? shown[0] : shown);
  } else if (isOne) showLevel(pack[0], name, flags);
  else {
    showPack(pack, flags);
    if (name === undefined) print(`\nSee one with: herbert levels ${pack[0].id}`);
  }
}
