import {
  calendarDate,
  summarizePracticeStatistics,
  summarizeStatistics,
} from '@kit/bulls-solver/game';
import { flag, JSON_FLAG, print, type FlagsOf } from '@kit/terminal';
import { RULES_FLAGS, rulesOf } from '../flags.js';
import { printResult } from '../notation.js';
import { DATA_FLAG, folderOf, loadStatistics } from '../play/data-folder.js';
import { drawStatistics, drawWins } from '../play/draw.js';

export const DESCRIPTION = 'show your streak, and your results in daily and practice games';
export const FLAGS = [
  flag('--date <YYYY-MM-DD>', 'count the streak as of that date (default: today)'),
  DATA_FLAG,
  JSON_FLAG,
  ...RULES_FLAGS,
];
export const HELP = `
Each set of rules has statistics of its own.

Examples:
  bulls stats
  bulls stats --mastermind --json`;

type Flags = FlagsOf<typeof FLAGS>;

export async function run(flags: Flags): Promise<void> {
  const folder = folderOf(flags.data, await rulesOf(flags));
  const statistics = await loadStatistics(folder, 'daily');
  const summary = summarizeStatistics(statistics, flags.date ?? calendarDate(Date.now()));
  const practice = summarizePracticeStatistics(await loadStatistics(folder, 'practice'));
  if (flags.json) printResult({ ...summary, practice });
  else print(...drawStatistics(summary), '', ...drawWins(practice, 'practice game'));
}
