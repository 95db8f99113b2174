// Matches the files that a student handed in to the levels.

/** A last extension. Digits alone are part of a name, as in `1.2`. */
const EXTENSION = /\.(?!\d+$)[^.]*$/;

/** One spelling for the names that people take for the same. macOS stores accents apart from their letters. */
export function foldName(name: string): string {
  return name.normalize('NFC').trim().toLowerCase();
}

/** The level that a file is named after. It may have any extensions, as `spiral.h.txt` has. */
function levelOf(file: string, levels: ReadonlySet<string>): string | undefined {
  let name = foldName(file);
  while (!levels.has(name) && EXTENSION.test(name)) name = name.replace(EXTENSION, '').trimEnd();
  return levels.has(name) ? name : undefined;
}

/**
 * The files that answer each level, by the level's folded name. `LEVEL.h` wins over its backups and
 * any other extension. Where several files are left, nothing shows which was meant.
 */
export function matchFiles(
  files: readonly string[],
  levels: ReadonlySet<string>,
): Map<string, string[]> {
  const matches = new Map<string, string[]>();
  for (const file of files) {
    const level = levelOf(file, levels);
    if (level === undefined) continue;
    const matched = matches.get(level) ?? [];
    matched.push(file);
    matches.set(level, matched);
  }
  for (const [level, matched] of matches) {
    const preferred = matched.filter((file) => foldName(file) === `${level}.h`);
    if (preferred.length > 0) matches.set(level, preferred);
  }
  return matches;
}
