import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { HerbertError, type Level, type LevelFormat } from '@kit/herbert-grid';
import { loadLevel } from '../input.js';
import { UsageError } from '../output.js';

/** A level to solve, or why it could not be read. */
export type Entry = { readonly name: string } & (
  { readonly level: Level } | { readonly error: string }
);

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // A built-in level, stdin, or a fault that the reader reports better.
    return false;
  }
}

function filesIn(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    throw new UsageError(`Cannot read the folder ${folder}: ${(error as Error).message}.`);
  }
  const files = names
    .filter((name) => !name.startsWith('.'))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(folder, name))
    .filter((path) => !isFolder(path));
  if (files.length === 0) throw new UsageError(`The folder ${folder} has no level files in it.`);
  return files;
}

export function isBadInput(error: unknown): error is Error {
  return error instanceof UsageError || error instanceof HerbertError;
}

/** Reads all levels before any search starts, so that a mistake shows at once. */
export async function loadEntries(
  names: readonly string[],
  format?: LevelFormat,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const name of names.flatMap((path) => (isFolder(path) ? filesIn(path) : [path]))) {
    try {
      entries.push({ name, level: await loadLevel(name, format) });
    } catch (error) {
      if (!isBadInput(error)) throw error;
      entries.push({ name, error: error.message });
    }
  }
  return entries;
}
