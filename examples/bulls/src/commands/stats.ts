import {
  calendarDate,
  summarizePracticeStatistics,
  summarizeStatistics,
} from '@kit/bulls-solver/game';
import { jsonOption, print } from '@kit/terminal';
import type { Command } from 'commander';
import { addRulesFlags, rulesOf, type RulesFlags } from '../flags.js';
import { printResult } from '../json.js';
import { dataOption, folderOf, loadStatistics } from '../play/data-folder.js';
import { drawStatistics, drawWins } from '../play/draw.js';

interface Flags extends RulesFlags {
  date?: string;
  data: string;
  json?: true;
}

const HELP = `
Each set of rules has statistics of its own.

Examples:
  bulls stats
  bulls stats --mastermind --json`;

export function addStats(program: Command): void {
  const command = program
    .command('stats')
    .description('show your streak, and your results in daily and practice games')
    .option('--date <YYYY-MM-DD>', 'count the streak as of that date (default: today)')
    .addOption(dataOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP);
  addRulesFlags(command).action(show);
}

async function show(flags: Flags): Promise<void> {
  const folder = folderOf(flags.data, await rulesOf(flags));
  const statistics = await loadStatistics(folder, 'daily');
  const summary = summarizeStatistics(statistics, flags.date ?? calendarDate(Date.now()));
  const practice = summarizePracticeStatistics(await loadStatistics(folder, 'practice'));
  if (flags.json) printResult({ ...summary, practice });
  else print(...drawStatistics(summary), '', ...drawWins(practice, 'practice game'));
}
