import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BullsError } from '@kit/bulls-solver';
import {
  formatDuel,
  formatGame,
  parseDuel,
  parseGame,
  type Duel,
  type Game,
} from '@kit/bulls-solver/game';
import { checkOutput, makeFolder, readFileIfExists, withLock, writeFile } from '@kit/terminal';

/** How one kind of data is kept in a file. */
export interface FileFormat<T> {
  readonly maxBytes: number;
  readonly error: typeof BullsError;
  readonly parse: (bytes: Uint8Array) => T;
  readonly format: (value: T) => string;
}

export function fileFormat<T>(
  parse: FileFormat<T>['parse'],
  format: FileFormat<T>['format'],
): FileFormat<T> {
  // Past the parsers' own limit, so that theirs is the message that users see.
  return { maxBytes: 2 ** 24, error: BullsError, parse, format };
}

export const GAME_FILE = fileFormat(parseGame, formatGame);
export const DUEL_FILE = fileFormat((bytes) => parseDuel(legacyHookDecode(bytes)), formatDuel);

export const PLAYED_ELSEWHERE =
  'This game went on in another terminal, so that answer does not count. Here is how it stands.';

/** The game in a file. If there is none yet, `fresh` is saved there. */
export async function openGame<T extends Game | Duel>(
  path: string,
  file: FileFormat<T>,
  fresh: T,
): Promise<T> {
  const saved = await readFileIfExists(path, file);
  if (saved && saved.status !== 'playing') return saved;
  makeFolder(dirname(path));
  checkOutput(path);
  return saved ?? saveGame(path, file, fresh, fresh);
}

/**
 * Saves the step from `before` to `after`, and gives `after`. If another terminal has played on
 * since `before`, the file stays as it is, and its game is given instead.
 */
export function saveGame<T extends Game | Duel>(
  path: string,
  file: FileFormat<T>,
  before: T,
  after: T,
): Promise<T> {
  return withLock(dirname(path), async () => {
    const saved = await readFileIfExists(path, file);
    if (saved && file.format(saved) !== file.format(before)) return saved;
    writeFile(path, file.format(after));
    return after;
  });
}
