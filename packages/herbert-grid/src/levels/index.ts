import { HerbertError } from '../error.js';
import { quote } from '../validate.js';
import { challenge } from './challenge.js';
import { GROWTH } from './growth.js';
import { LOOPS } from './loops.js';
import { build, type Design, type PackLevel } from './pack-level.js';
import { PARAMETERS } from './parameters.js';

export type { PackLevel } from './pack-level.js';

function designs(): Design[] {
  return [...LOOPS, ...PARAMETERS, ...GROWTH, challenge()];
}

/** The built-in levels, easiest first. The last is the challenge level. */
export function listLevels(): PackLevel[] {
  return designs().map(build);
}

/** One built-in level, such as `challenge`. */
export function getLevel(id: string): PackLevel {
  const all = designs();
  const design = all.find((candidate) => candidate.id === id);
  if (design) return build(design);
  const ids = all.map((candidate) => candidate.id).join(', ');
  throw new HerbertError(
    'unknown-level',
    `There is no built-in level ${quote(id)}. There are: ${ids}.`,
  );
}
