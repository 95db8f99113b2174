import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { compile } from '@kit/h-lang';
import { parseLevel, type Level, type Rules } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';

/** A level, and the length to match. The search is told nothing but the level and the rules. */
export interface Case {
  readonly name: string;
  /** The row of the summary that it counts in. */
  readonly group: string;
  readonly level: Level;
  readonly rules: Rules;
  readonly record: number;
}

function bandOf(record: number): string {
  if (record <= 12) return '1 to 12 bytes';
  if (record <= 16) return '13 to 16 bytes';
  return record <= 24 ? '17 to 24 bytes' : '25 bytes and more';
}

/** Reads `[{ level, byteLimit, record }]`, where `level` is a path from the file's folder. */
export function readRecords(file: string): Case[] {
  const entries: unknown = JSON.parse(readFileSync(file, 'utf8'));
  if (!Array.isArray(entries)) throw new Error(`${file} must hold a JSON array.`);
  return entries.map((entry: unknown, index) => {
    const { level: path, byteLimit, record } = Object(entry) as Record<string, unknown>;
    if (typeof path !== 'string' || typeof record !== 'number') {
      throw new Error(`Entry ${index + 1} of ${file} needs a "level" path and a "record".`);
    }
    const level = parseLevel(readFileSync(resolve(dirname(file), path)));
    return {
      name: basename(path).replace(/\.\w+$/, ''),
      level: typeof byteLimit === 'number' ? { ...level, byteLimit } : level,
      group: bandOf(record),
      rules: 'classic',
      record,
    };
  });
}

/** The built-in levels, each against the solution that it comes with. */
export function packCases(): Case[] {
  return listLevels().map((level) => ({
    name: level.id,
    level,
    group: bandOf(compile(level.solution).bytes),
    rules: 'strict',
    record: compile(level.solution).bytes,
  }));
}
