import { getLevel, listLevels, type PackLevel } from '@kit/herbert-grid/levels';
import { colors, jsonOption, plural, print, printJson } from '@kit/terminal';
import type { Command } from 'commander';
import { drawBoard } from '../board.js';

interface Flags {
  readonly solution?: boolean;
  readonly json?: boolean;
}

function showLevel(level: PackLevel, flags: Flags): void {
  print(`${drawBoard(level)}\n\nLimit: ${plural(level.byteLimit, 'byte')}\nHint: ${level.hint}`);
  print(
    flags.solution
      ? `Solution:\n${level.solution}`
      : `Try: herbert run ${level.id} -e "ssr" --watch`,
  );
}

function showPack(pack: readonly PackLevel[], flags: Flags): void {
  const row = (id: string, title: string, limit: string, solution: string): string =>
    `${id.padEnd(16)}${title.padEnd(16)}${limit.padStart(5)}${flags.solution ? `  ${solution}` : ''}`;
  print(colors.bold(row('Level', 'Title', 'Limit', 'Solution')));
  for (const { id, title, byteLimit, solution } of pack) {
    print(row(id, title, String(byteLimit), solution.replaceAll('\n', '\\n')));
  }
  print(`\nSee one with: herbert levels ${pack[0].id}`);
}

function levels(name: string | undefined, flags: Flags): void {
  const chosen = name === undefined ? listLevels() : [getLevel(name.toLowerCase())];
  if (flags.json) {
    const shown = chosen.map((level) =>
      flags.solution ? level : { ...level, solution: undefined },
    );
    printJson(name === undefined ? shown : shown[0]);
  } else if (name === undefined) showPack(chosen, flags);
  else showLevel(chosen[0], flags);
}

export function addLevels(herbert: Command): void {
  herbert
    .command('levels')
    .description('list the built-in levels, or show one with its hint')
    .argument('[name]', 'a built-in level')
    .option('--solution', 'give the answer away')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert levels
  herbert levels spiral --solution`,
    )
    .action(levels);
}
