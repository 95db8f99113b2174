// A pack is a JSON array of levels, each with an id.
import { decodeText } from '@kit/h-lang';
import { HerbertError, herbertError } from '../error.js';
import { LIMITS } from '../limits.js';
import { escapeControls, quote } from '../messages/phrases.js';
import { assertArgument, checkChoice, checkOptions, isList } from '../validate.js';
import { createLevel, LEVEL_FIELDS, type Level, type LevelSetup } from './level.js';

/** A level of a pack. Students name their files after its `id`. */
export interface NamedLevel extends Level {
  readonly id: string;
}

/** Checks the levels of a pack. Fields of the author's own stay. */
export function checkPack(setups: readonly LevelSetup[]): NamedLevel[] {
  assertArgument(isList(setups), 'A pack must be an array of levels.');
  if (setups.length === 0) throw herbertError('invalid-pack', 'empty-pack', {});
  const ids = new Set<string>();
  return setups.map((setup, index) => {
    try {
      const level = createLevel(setup);
      const { id } = level;
      if (!id) throw herbertError('invalid-pack', 'no-id', {});
      const folded = id.toLowerCase();
      if (ids.has(folded)) throw herbertError('invalid-pack', 'id-twice', { id: quote(id) });
      ids.add(folded);
      const own = Object.entries(setup).filter(([field]) => !LEVEL_FIELDS.includes(field));
      return { id, ...level, ...Object.fromEntries(own) };
    } catch (error) {
      if (!(error instanceof HerbertError)) throw error;
      const { code, key, values, message } = error;
      throw herbertError(code, 'in-pack', { level: index + 1, cause: { key, values, message } });
    }
  });
}

/** Reads a pack, or one level of a pack on its own. */
export function parsePack(input: string | Uint8Array): NamedLevel[] {
  const text = decodeText(input);
  if (input.length > LIMITS.pack) {
    throw herbertError('too-large', 'file-too-long', { max: LIMITS.pack });
  }
  let data: LevelSetup | LevelSetup[];
  try {
    data = JSON.parse(text.trim()) as typeof data;
  } catch (error) {
    const cause = escapeControls((error as Error).message);
    throw herbertError('invalid-pack', 'not-json', { cause });
  }
  return checkPack([data].flat());
}

/** Writes a pack, which `parsePack` reads back. With `solutions: false`, it is a copy for students. */
export function formatPack(
  levels: readonly LevelSetup[],
  options: { readonly solutions?: boolean } = {},
): string {
  checkOptions(options, ['solutions']);
  const keepsSolutions = checkChoice(options.solutions ?? true, [true, false], 'solutions');
  const pack = checkPack(levels).map((level) =>
    keepsSolutions ? level : { ...level, solution: undefined },
  );
  return `${JSON.stringify(pack, null, 2)}\n`;
}
