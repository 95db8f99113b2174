import { herbertError } from '../error.js';
import { show } from '../messages/phrases.js';
import { challenge } from './challenge.js';
import { GROWTH } from './growth.js';
import { LOOPS } from './loops.js';
import { buildLevel, type LevelDefinition, type PackLevel } from './pack-level.js';
import { PARAMETERS } from './parameters.js';

export type { PackLevel } from './pack-level.js';

function definitions(): LevelDefinition[] {
  return [...LOOPS, ...PARAMETERS, ...GROWTH, challenge()];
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
