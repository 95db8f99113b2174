import { existsSync, fstatSync, readdirSync, statSync, type BigIntStats } from 'node:fs';
import { isAbsolute, join, sep } from 'node:path';
import { fileError, UsageError } from './errors.js';

const STDIN = 0;

/** What to call an input in a message. */
export function nameOf(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/** Nothing for a path that cannot be looked at. Whoever opens it will say why. */
function tryStat(file: string | number): BigIntStats | undefined {
  try {
    if (typeof file === 'number') return fstatSync(file, { bigint: true });
    return statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return tryStat(path)?.isDirectory() ?? false;
}

/**
 * Whether an input and an output are one file that exists, by any name or link.
 * The input may be a file descriptor, or `-` for the file that stdin was redirected from.
 */
export function isSameFile(input: string | number, output: string): boolean {
  const source = tryStat(input === '-' ? STDIN : input);
  const target = output === '-' ? undefined : tryStat(output);
  if (!source?.isFile() || !target) return false;
  return source.dev === target.dev && source.ino === target.ino;
}

/** Sorts as people count: level2 comes before level10. */
function sortNaturally(names: readonly string[]): string[] {
  return names.toSorted(new Intl.Collator('en', { numeric: true }).compare);
}

/** The paths of what a folder holds, in natural order and without hidden files. */
export function listFolder(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
    return sortNaturally(names).map((name) => join(folder, name));
  } catch (error) {
    throw fileError('read the folder', folder, error);
  }
}

/** Expands `*` and `?` in arguments, which cmd.exe and PowerShell leave to the program. */
export async function expandPatterns(names: readonly string[]): Promise<string[]> {
  return (await Promise.all(names.map(expandPattern))).flat();
}

async function expandPattern(name: string): Promise<string[]> {
  if (!/[*?]/.test(name) || existsSync(name)) return [name];
  const { escapePath, glob } = await import('tinyglobby');
  // Brackets, as in "Program Files (x86)", are part of a name.
  const pattern = name.replaceAll(sep, '/').replace(/[^*?/]+/g, (plain) => escapePath(plain));
  const matches = await glob(pattern, {
    absolute: isAbsolute(name),
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  if (matches.length === 0) throw new UsageError(`No file matches ${name}.`);
  return sortNaturally(matches);
}
