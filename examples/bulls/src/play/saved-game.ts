import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Rules } from '@kit/bulls-solver';
import {
  formatDuel,
  formatGame,
  parseDuel,
  parseGame,
  type Duel,
  type Game,
} from '@kit/bulls-solver/game';
import {
  checkOutput,
  makeFolder,
  readFileIfExists,
  withKeptFile,
  type FileKind,
} from '@kit/terminal';
import { storedFile } from '../files.js';

export type Save = Game | Duel;

export const GAME_FILE = storedFile(parseGame);

/** A game or a duel. Rules that are known already need no second check, which long lists make slow. */
function saveFile(rules?: Rules): FileKind<Save> {
  return storedFile((bytes) => {
    const text = legacyHookDecode(bytes);
    return (/"format"\s*:\s*"kit\\?\/bulls-duel"/.test(text) ? parseDuel : parseGame)(text, {
      rules,
    });
  });
}

/** The lists go into the file, so that it opens by itself. */
function formatSave(save: Save): string {
  return 'sides' in save ? formatDuel(save) : formatGame(save);
}

/** What a file holds. If there is none yet, `fresh` is saved there. */
export async function openSave(path: string, fresh: Save): Promise<Save> {
  const saved = await readFileIfExists(path, saveFile());
  if (saved && saved.status !== 'playing') return saved;
  makeFolder(dirname(path));
  checkOutput(path);
  return saved ?? saveStep(path, fresh, fresh);
}

/**
 * Saves the step from `before` to `after`, and gives `after`. If another terminal has played on
 * since `before`, the file stays as it is, and its game is given instead.
 */
export function saveStep(path: string, before: Save, after: Save): Promise<Save> {
  const { rules } = 'sides' in before ? before.sides[0].game : before;
  return withKeptFile(path, saveFile(rules), async (file) => {
    const saved = await file.read();
    if (saved && formatSave(saved) !== formatSave(before)) return saved;
    await file.replace(formatSave(after));
    return after;
  });
}
