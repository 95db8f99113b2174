// Each set of rules has a folder, with its daily and practice statistics, and a file for each date's game.
import { join, resolve } from 'node:path';
import type { Rules } from '@kit/bulls-solver';
import {
  createStatistics,
  formatRules,
  formatStatistics,
  parseStatistics,
  recordGame,
  recordPracticeGame,
  type Game,
  type GameMode,
  type Statistics,
} from '@kit/bulls-solver/game';
import { flag, makeFolder, readFileIfExists, withKeptFile } from '@kit/terminal';
import envPaths from 'env-paths';
import { storedFile } from '../files.js';

const STATISTICS_FILE = storedFile(parseStatistics);

const USUAL_FOLDER = envPaths('kit-bulls', { suffix: '' }).data;

export const DATA_FLAG = flag(
  '--data <folder>',
  'where daily games and statistics are kept',
  // An empty name, as from a variable that was cleared, would mean the current folder.
  (folder) => (folder.trim() === '' ? USUAL_FOLDER : folder),
  USUAL_FOLDER,
).env('BULLS_DATA');

export function folderOf(data: string, rules: Rules): string {
  return resolve(data, formatRules(rules));
}

function statisticsPath(folder: string, mode: GameMode): string {
  return join(folder, mode === 'daily' ? 'statistics.json' : 'practice.json');
}

export async function loadStatistics(folder: string, mode: GameMode): Promise<Statistics> {
  return (
    (await readFileIfExists(statisticsPath(folder, mode), STATISTICS_FILE)) ?? createStatistics()
  );
}

/** Reads the file afresh, as another terminal may have added to it during this game. */
export function recordResult(folder: string, game: Game): Promise<Statistics> {
  makeFolder(folder);
  return withKeptFile(statisticsPath(folder, game.mode), STATISTICS_FILE, async (file) => {
    const before = (await file.read()) ?? createStatistics();
    const after = recordPracticeGame(recordGame(before, game), game);
    if (after !== before) await file.replace(formatStatistics(after));
    return after;
  });
}
