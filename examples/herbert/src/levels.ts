// Reads LEVEL and LEVELS for every command: a level file, a pack, PACK#ID, a folder or a built-in name.
import { existsSync, statSync } from 'node:fs';
import { extname, parse } from 'node:path';
import {
  HerbertError,
  parseLevel,
  parsePack,
  type Level,
  type LevelFormat,
  type LevelWarning,
  type NamedLevel,
} from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { isFolder, listFolder, nameOf, printNote, UsageError } from '@kit/terminal';
import { readInput } from './input.js';
import { inCommandWords } from './report.js';

/** What LEVELS may be to mean the built-in levels. */
const BUILT_IN = /^(pack|built-?in)$/i;
/** What people keep beside their levels. */
const OTHER_KINDS =
  /\.(h|sol|md|html?|svg|png|jpe?g|gif|pdf|docx?|xlsx?|csv|zip|db|ini|py|sh|js)$/i;
const IDS_LISTED = 30;

/** A level, or why it could not be read. `name` is how to ask for it as a LEVEL. */
export type Entry = { readonly name: string } & (
  { readonly level: NamedLevel } | { readonly error: string; readonly isProse: boolean }
);

export function isBadInput(error: unknown): error is Error {
  return error instanceof UsageError || error instanceof HerbertError;
}

/** The file that a LEVEL is in. */
export function fileOf(name: string): string {
  if (existsSync(name)) return name;
  const cuts = Array.from(name.matchAll(/#/g), ({ index }) => name.slice(0, index));
  return cuts.find((path) => existsSync(path) || BUILT_IN.test(path)) ?? name;
}

/** Reads a pack, or a level file, whose level is named after it. An error starts with the file and the place. */
export async function readLevelFile(
  path: string,
  format?: LevelFormat,
  warn?: (warning: LevelWarning) => void,
): Promise<NamedLevel[]> {
  const bytes = await readInput(path);
  const onWarning = (message: string, warning: LevelWarning): void => {
    warn?.(warning);
    printNote(`${nameOf(path)}: warning: ${message}`);
  };
  try {
    try {
      return [{ id: parse(nameOf(path)).name, ...parseLevel(bytes, { format, onWarning }) }];
    } catch (error) {
      if (error instanceof HerbertError && error.code === 'is-pack') return parsePack(bytes);
      throw error;
    }
  } catch (error) {
    if (!(error instanceof HerbertError)) throw error;
    const { place } = error;
    const where = nameOf(path) + (place ? `:${place.line}:${place.column}` : '');
    throw new UsageError(`${where}: ${inCommandWords(error)}`, { cause: error });
  }
}

export function findLevel(levels: readonly NamedLevel[], id: string): NamedLevel | undefined {
  return levels.find((level) => level.id.toLowerCase() === id.toLowerCase());
}

function listIds(levels: readonly NamedLevel[]): string {
  const ids = levels.slice(0, IDS_LISTED).map(({ id }) => id);
  return `Its levels are ${ids.join(', ')}${levels.length > IDS_LISTED ? ' and more' : ''}.`;
}

/** The levels that a name stands for, unless it is a folder. A file wins over a built-in name. */
async function loadNamed(name: string, format?: LevelFormat): Promise<NamedLevel[]> {
  const path = fileOf(name);
  if (path !== name) {
    const [pack, id] = [await loadNamed(path, format), name.slice(path.length + 1)];
    const level = findLevel(pack, id);
    if (!level) throw new UsageError(`${path} has no level "${id}". ${listIds(pack)}`);
    return [level];
  }
  const exists = name === '-' || existsSync(name);
  const builtIn = !exists || isFolder(name) ? findLevel(listLevels(), name) : undefined;
  if (builtIn) return [builtIn];
  if (exists) return readLevelFile(name, format);
  if (BUILT_IN.test(name)) return listLevels();
  throw new UsageError(`There is no such file or built-in level: ${name}. See "herbert levels".`);
}

/** Loads one level. From a pack of several, it takes the one that the program's file is named after. */
export async function loadLevel(
  name: string,
  format?: LevelFormat,
  programPath = '',
): Promise<Level> {
  const levels = await loadNamed(name, format);
  const level = levels.length === 1 ? levels[0] : findLevel(levels, parse(programPath).name);
  if (level) return level;
  throw new UsageError(
    `${nameOf(name)} is a pack. Name one level, as in ${name === '-' ? 'FILE' : name}#${levels[0].id}. ${listIds(levels)}`,
  );
}

/** Whether a name stands for a set of levels, however few it holds. */
export function isLevelSet(name: string): boolean {
  const isPack = existsSync(name) ? /\.json$/i.test(name) : BUILT_IN.test(name);
  return isPack || isFolder(name);
}

async function loadFileEntries(name: string, format?: LevelFormat): Promise<Entry[]> {
  try {
    const levels = await loadNamed(name, format);
    return levels.map((level) => ({
      name: levels.length > 1 ? `${name}#${level.id}` : name,
      level,
    }));
  } catch (error) {
    if (!isBadInput(error)) throw error;
    const hasNoGrid = error.cause instanceof HerbertError && error.cause.code === 'empty-level';
    const size = hasNoGrid ? statSync(name, { throwIfNoEntry: false })?.size : 0;
    return [{ name, error: error.message, isProse: Boolean(size) }];
  }
}

/** Files that are plainly no levels, such as solutions and notes, are skipped. A broken level is not. */
async function loadFolder(folder: string, format?: LevelFormat): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const path of listFolder(folder)) {
    if (!isFolder(path) && !path.endsWith('~'))
      entries.push(...(await loadFileEntries(path, format)));
  }
  const extensionOf = ({ name }: Entry): string => extname(name).toLowerCase();
  const levelExtensions = new Set(entries.filter((entry) => 'level' in entry).map(extensionOf));
  const kept = entries.filter((entry) => {
    if ('level' in entry) return true;
    const isOtherKind = OTHER_KINDS.test(entry.name) && !levelExtensions.has(extensionOf(entry));
    if (!isOtherKind && !entry.isProse) return true;
    printNote(`Skipped ${entry.name}, which is not a level.`);
    return false;
  });
  if (kept.length === 0) throw new UsageError(`The folder ${folder} has no level files in it.`);
  return kept;
}

/** Reads all levels before any work starts, so that a mistake shows at once. */
export async function loadEntries(
  names: readonly string[],
  format?: LevelFormat,
): Promise<Entry[]> {
  const groups: Entry[][] = [];
  for (const name of names) {
    groups.push(await (isFolder(name) ? loadFolder(name, format) : loadFileEntries(name, format)));
  }
  return groups.flat();
}

/** Loads LEVELS, all of which must be sound. */
export async function loadPack(name: string, format?: LevelFormat): Promise<NamedLevel[]> {
  return (await loadEntries([name], format)).map((entry) => {
    if ('error' in entry) throw new UsageError(entry.error);
    return entry.level;
  });
}
