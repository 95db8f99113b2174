import { dirname } from 'node:path';
import { BullsError } from '@kit/bulls-solver';
import { formatGame, parseGame, type Game } from '@kit/bulls-solver/game';
import { checkOutput, makeFolder, readFileIfExists, withLock, writeFile } from '@kit/terminal';

/** Past the parsers' own limit, so that theirs is the message that users see. */
export const MAX_FILE_BYTES = 2 ** 24;

export const GAME_FILE = { maxBytes: MAX_FILE_BYTES, parse: parseGame, error: BullsError };

/** The game in a file. If there is none yet, `fresh` is saved there. */
export async function openGame(path: string, fresh: Game): Promise<Game> {
  const saved = await readFileIfExists(path, GAME_FILE);
  if (saved && saved.status !== 'playing') return saved;
  makeFolder(dirname(path));
  checkOutput(path);
  return saved ?? saveGame(path, fresh, fresh);
}

/**
 * Saves the step from `before` to `after`, and gives `after`. If another terminal has played on
 * since `before`, the file stays as it is, and its game is given instead.
 */
export function saveGame(path: string, before: Game, after: Game): Promise<Game> {
  return withLock(dirname(path), async () => {
    const saved = await readFileIfExists(path, GAME_FILE);
    if (saved && formatGame(saved) !== formatGame(before)) return saved;
    writeFile(path, formatGame(after));
    return after;
  });
}
