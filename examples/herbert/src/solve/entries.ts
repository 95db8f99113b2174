import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { HerbertError, type Level, type LevelFormat } from '@kit/herbert-grid';
import { isFolder, listFolder, printNote, UsageError } from '@kit/terminal';
import { loadLevel } from '../input.js';

/** A level to solve, or why it could not be read. */
export type Entry = { readonly name: string } & (
  { readonly level: Level } | { readonly error: string; readonly isProse: boolean }
);

export function isBadInput(error: unknown): error is Error {
  return error instanceof UsageError || error instanceof HerbertError;
}

async function loadEntry(name: string, format?: LevelFormat): Promise<Entry> {
  try {
    return { name, level: await loadLevel(name, format) };
  } catch (error) {
    if (!isBadInput(error)) throw error;
    const hasNoGrid = error.cause instanceof HerbertError && error.cause.code === 'empty-level';
    const size = hasNoGrid ? statSync(name, { throwIfNoEntry: false })?.size : 0;
    return { name, error: error.message, isProse: Boolean(size) };
  }
}

/** Files that are plainly no levels, such as solutions and notes, are skipped. A broken level is not. */
async function loadFolder(folder: string, format?: LevelFormat): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const path of listFolder(folder)) {
    if (!isFolder(path)) entries.push(await loadEntry(path, format));
  }
  const extensionOf = ({ name }: Entry): string => extname(name).toLowerCase();
  const levelExtensions = new Set(entries.filter((entry) => 'level' in entry).map(extensionOf));
  const kept = entries.filter((entry) => {
    if ('level' in entry) return true;
    const isOtherKind = levelExtensions.size > 0 && !levelExtensions.has(extensionOf(entry));
    if (!isOtherKind && !entry.isProse) return true;
    printNote(`Skipped ${entry.name}, which is not a level.`);
    return false;
  });
  if (kept.length === 0) throw new UsageError(`The folder ${folder} has no level files in it.`);
  return kept;
}

/** Reads all levels before any search starts, so that a mistake shows at once. */
export async function loadEntries(
  names: readonly string[],
  format?: LevelFormat,
): Promise<Entry[]> {
  const groups: Entry[][] = [];
  for (const name of names) {
    groups.push(isFolder(name) ? await loadFolder(name, format) : [await loadEntry(name, format)]);
  }
  return groups.flat();
}
