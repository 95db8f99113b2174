// Each set of rules has a folder, with its daily and practice statistics, and a file for each date's game.
import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Rules } from '@kit/bulls-solver';
import {
  createPracticeStatistics,
  createStatistics,
  formatPracticeStatistics,
  formatStatistics,
  parsePracticeStatistics,
  parseStatistics,
  recordGame,
  recordPracticeGame,
  type Game,
  type PracticeStatistics,
  type Statistics,
} from '@kit/bulls-solver/game';
import { makeFolder, readFileIfExists, withLock, writeFile } from '@kit/terminal';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { fileFormat } from './saved-game.js';

const STATISTICS_FILE = fileFormat(parseStatistics, formatStatistics);
const PRACTICE_FILE = fileFormat(
  (bytes) => parsePracticeStatistics(legacyHookDecode(bytes)),
  formatPracticeStatistics,
);

export function dataOption(): Option {
  const usual = envPaths('kit-bulls', { suffix: '' }).data;
  return (
    new Option('--data <folder>', 'where daily games and statistics are kept')
      .env('BULLS_DATA')
      .default(usual)
      // An empty name, as from a variable that was cleared, would mean the current folder.
      .argParser((folder) => (folder.trim() === '' ? usual : folder))
  );
}

/** Rules that differ only in the names of their symbols have the same puzzles, so share a folder. */
export function folderOf(data: string, rules: Rules): string {
  const { length, symbols, repeats, leadingZero, secrets } = rules;
  if (secrets) {
    const digest = createHash('sha256').update(secrets.join('\n')).digest('hex');
    return resolve(data, `list-${digest.slice(0, 12)}`);
  }
  const zero = leadingZero === 'allowed' ? '' : '-no-leading-zero';
  return resolve(data, `${length}-of-${symbols.length}${repeats ? '-repeats' : ''}${zero}`);
}

export function gamePath(folder: string, date: string): string {
  return join(folder, `${date}.json`);
}

export async function loadStatistics(folder: string): Promise<Statistics> {
  return (await readFileIfExists(statisticsPath(folder), STATISTICS_FILE)) ?? createStatistics();
}

/** Reads the file afresh, as another terminal may have added to it during this game. */
export function recordResult(folder: string, game: Game): Promise<Statistics> {
  return withLock(folder, async () => {
    const before = await loadStatistics(folder);
    const after = recordGame(before, game);
    if (after !== before) writeFile(statisticsPath(folder), formatStatistics(after));
    return after;
  });
}

export async function loadPractice(folder: string): Promise<PracticeStatistics> {
  return (
    (await readFileIfExists(practicePath(folder), PRACTICE_FILE)) ?? createPracticeStatistics()
  );
}

export function recordPracticeResult(folder: string, game: Game): Promise<PracticeStatistics> {
  makeFolder(folder);
  return withLock(folder, async () => {
    const after = recordPracticeGame(await loadPractice(folder), game);
    writeFile(practicePath(folder), formatPracticeStatistics(after));
    return after;
  });
}

function practicePath(folder: string): string {
  return join(folder, 'practice.json');
}

function statisticsPath(folder: string): string {
  return join(folder, 'statistics.json');
}
