import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { createLevel, HerbertError, type Level, type LevelFormat } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { isFolder, UsageError } from '@kit/terminal';
import { readInput } from '../input.js';
import { loadEntries } from '../solve/entries.js';

/** What LEVELS may be to mean the built-in levels. */
const BUILT_IN = /^(pack|built-?in)$/i;

/** The levels to grade on, and a message for each file that should have been one. */
interface Assignment {
  readonly levels: Record<string, Level>;
  readonly faults: readonly string[];
}

type Named = readonly [name: string, level: Level];

/** Reads a pack as `herbert levels --json` writes it: an array of levels that each have an `id`. */
async function readPack(path: string): Promise<Named[]> {
  const text = new TextDecoder().decode(await readInput(path));
  let name = path;
  try {
    const items = [JSON.parse(text) as unknown].flat() as (Level & { id?: unknown })[];
    return items.map((item, index) => {
      name = `${path}, level ${index + 1}`;
      const { id, ...level } = Object(item) as typeof item;
      if (typeof id !== 'string') throw new UsageError(`${name}: It needs an "id".`);
      return [id, createLevel(level)];
    });
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof HerbertError)) throw error;
    throw new UsageError(`${name}: ${error.message}`);
  }
}

function toAssignment(named: readonly Named[], faults: readonly string[] = []): Assignment {
  if (named.length === 0) throw new UsageError(faults.join('\n') || 'The pack has no levels.');
  const levels = Object.fromEntries(named);
  const twin = named.find(([name, level]) => levels[name] !== level);
  if (twin) throw new UsageError(`Two levels are named "${twin[0]}". Rename one.`);
  return { levels, faults };
}

/** Loads a folder, a pack, the built-in levels or one level. A level is named after its file. */
export async function loadAssignment(path: string, format?: LevelFormat): Promise<Assignment> {
  if (BUILT_IN.test(path) && !existsSync(path)) {
    return toAssignment(listLevels().map((level) => [level.id, level]));
  }
  if (/\.json$/i.test(path) && !isFolder(path)) return toAssignment(await readPack(path));
  const named: Named[] = [];
  const faults: string[] = [];
  for (const entry of await loadEntries([path], format)) {
    if ('level' in entry) named.push([parse(entry.name).name, entry.level]);
    else faults.push(entry.error);
  }
  return toAssignment(named, faults);
}
