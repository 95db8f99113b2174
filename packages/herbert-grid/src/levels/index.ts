import { herbertError } from '../error.js';
import { show } from '../messages/phrases.js';
import { challenge } from './challenge.js';
import { DEFINITIONS } from './definitions.js';
import { buildLevel, type LevelDefinition, type PackLevel } from './pack-level.js';

export type { PackLevel } from './pack-level.js';

function definitions(): LevelDefinition[] {
  return [...DEFINITIONS, challenge()];
}

/** The built-in levels, easiest first. The last is the challenge level. */
export function listLevels(): PackLevel[] {
  return definitions().map(buildLevel);
}

/** One built-in level, such as `challenge`. */
export function getLevel(id: string): PackLevel {
  const all = definitions();
  const definition = all.find((candidate) => candidate.id === id);
  if (definition) return buildLevel(definition);
  const ids = all.map((candidate) => candidate.id);
  throw herbertError('unknown-level', 'unknown-level', { given: show(id), ids });
}
