// Reads the name of a file that was handed in: whose it is, and which level it answers.

/** A last extension. Digits alone are part of a name, as in `1.2`. */
const EXTENSION = /\.(?!\d+$)[^.]*$/;
/** What a site or a browser adds to a file that comes again, as in `corner-1` and `corner (1)`. */
const VERSION = /(?:[-_ ]v?|\()(\d+)\)?$/i;
const WORD = /\d+(?:\.\d+)*|[^\d\s_,~()[\]-]+/g;
const MAX_NAME = 255;

/** How Canvas, Moodle and Blackboard name what they put in a download. */
const SITES = [
  /^(?<student>.+?)(?:_late)?_(?<id>\d+)_\d+_(?<file>.+)$/i,
  /^(?<student>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/,
  /_(?<student>[^_]+)_attempt_[\d-]+_?(?<file>.*)$/,
];

export const BACKUP = /(~|\.(bak|old|orig|swp|tmp))$/i;
export const NOT_TEXT = /\.(png|jpe?g|gif|heic|svg|mp4|mov|pdf|docx?|odt|pages|zip|rar|7z)$/i;

/** One spelling for the names that people take for the same, such as `Level 01` and `level-1`. */
export function foldName(name: string): string {
  const words = name.normalize('NFC').toLowerCase().match(WORD) ?? [];
  return words.map((word) => word.replace(/^0+(?=\d)/, '')).join(' ');
}

/** Splits a name that a course's site made, such as `ann_11_501_corner.h`. */
export function readSiteName(
  name: string,
): { student: string; id?: string; file: string } | undefined {
  const match = SITES.map((site) => site.exec(name.slice(0, MAX_NAME))).find(Boolean);
  return match?.groups as ReturnType<typeof readSiteName>;
}

/** A file that is named after a level. */
export interface Answer {
  readonly path: string;
  /** The level's folded name. */
  readonly level: string;
  /** 0, unless it is a resubmission. */
  readonly version: number;
  /** What else the name says, as `ann` in `ann_corner.h` and `old` in `corner old.h`. */
  readonly rest: string;
}

/** The longest level's name among a text's words. A bare number counts only as the first or the last. */
function findLevelIn(
  text: string,
  levels: ReadonlySet<string>,
): Pick<Answer, 'level' | 'rest'> | undefined {
  const folded = ` ${foldName(text)} `;
  const level = [...levels]
    .filter((name) =>
      /\D/.test(name)
        ? folded.includes(` ${name} `)
        : folded.startsWith(` ${name} `) || folded.endsWith(` ${name} `),
    )
    .sort((a, b) => b.length - a.length)
    .at(0);
  if (level === undefined) return undefined;
  const starts = Array.from(text.matchAll(WORD), ({ index }) => index);
  const first = folded.slice(0, folded.indexOf(` ${level} `)).split(' ').length - 1;
  const rest =
    first > 0
      ? text.slice(0, starts[first])
      : text.slice(starts.at(level.split(' ').length) ?? text.length);
  return { level, rest: rest.replace(/[\s_(-]+$/, '') };
}

/** Finds the level that a file is named after. It may have any extensions, as `spiral.h.txt` has. */
export function readFileName(path: string, levels: ReadonlySet<string>): Answer | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1).slice(0, MAX_NAME);
  const stems = [readSiteName(name)?.file ?? name];
  for (const stem of stems) if (EXTENSION.test(stem)) stems.push(stem.replace(EXTENSION, ''));
  const readings = stems.flatMap((stem) => [
    { text: stem, version: 0 },
    { text: stem.replace(VERSION, ''), version: Number(VERSION.exec(stem)?.[1] ?? 0) },
  ]);
  const exact = readings.find(({ text }) => levels.has(foldName(text)));
  if (exact) return { path, level: foldName(exact.text), version: exact.version, rest: '' };
  // The whole name comes last, so that its extension is not taken for part of the rest.
  for (const { text, version } of [...readings.slice(2), ...readings.slice(0, 2)]) {
    const found = findLevelIn(text, levels);
    if (found) return { path, version, ...found };
  }
  return undefined;
}
