// Sorts the files of a download by student.
import { assertArgument } from '../validate.js';
import { foldName, NOT_TEXT, readFileName, readSiteName } from './file-names.js';

/** A program's text or bytes, or a function that reads it when it is needed. */
export type StudentFile =
  string | Uint8Array | (() => string | Uint8Array | Promise<string | Uint8Array>);

/** A student, and what they handed in. */
export interface Student {
  readonly name: string;
  /** By name, or by a path with `/`. A file answers the level that it is named after. */
  readonly files: Readonly<Record<string, StudentFile>>;
}

/** The students of a download, and the paths of the files that belong to none. */
export interface Roster {
  readonly students: Student[];
  readonly skipped: string[];
}

type Entry = readonly [path: string, file: StudentFile];

/** What operating systems and editors leave among people's files. */
const CLUTTER =
  /(?<=^|\/)(__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|\.git(hub|ignore|keep)?|\.vscode|\.idea)(\/.*)?$/s;

export function checkFiles(files: Student['files'], name: string): void {
  const isRecord = Object(files) === files && !(Symbol.iterator in files);
  assertArgument(isRecord, `${name} must be a plain object of programs by file name.`);
}

/** The first folder of a path names the student. Without one, the file's own name must. */
function ownerOf(
  path: string,
  levels: ReadonlySet<string>,
): { student: string; id?: string } | undefined {
  const [top, ...below] = path.split('/');
  const site = readSiteName(top);
  if (site) return site;
  if (below.length > 0) return { student: top.replace(/\.zip$/i, '') };
  const student = NOT_TEXT.test(top) ? undefined : readFileName(top, levels)?.rest;
  return student ? { student } : undefined;
}

function groupByOwner(entries: readonly Entry[], levels: ReadonlySet<string>): Roster {
  // Two students may have one name, and then only the site's id tells them apart.
  const byName = new Map<string, Map<string | undefined, Entry[]>>();
  const skipped: string[] = [];
  // A name that a student typed into each file's name may come as `bo` and as `Bo`.
  const spellings = new Map<string, string>();
  for (const [path, file] of entries) {
    const owner = ownerOf(path, levels);
    if (!owner) {
      skipped.push(path);
      continue;
    }
    const { id } = owner;
    const key = id || path.includes('/') ? `/${owner.student}` : foldName(owner.student);
    const student = spellings.get(key) ?? owner.student;
    spellings.set(key, student);
    const byId = byName.get(student) ?? new Map<string | undefined, Entry[]>();
    const files = byId.get(id) ?? [];
    byName.set(student, byId.set(id, files));
    const name = path.startsWith(`${student}/`) ? path.slice(student.length + 1) : path;
    if (!path.endsWith('/')) files.push([name, file]);
  }
  const students = [...byName].flatMap(([name, byId]) =>
    [...byId].map(([id, files]) => ({
      name: id && byId.size > 1 ? `${name} (${id})` : name,
      files: Object.fromEntries(files),
    })),
  );
  return { students, skipped };
}

/** A lone folder is one student's, unless it is wrapped around a class, as in many a zip file. */
function findRoster(entries: readonly Entry[], levels: ReadonlySet<string>): Roster {
  const roster = groupByOwner(entries, levels);
  const folder = entries.find(([path]) => path.includes('/'))?.[0].replace(/\/.*/s, '/');
  if (roster.students.length !== 1 || folder === undefined) return roster;
  const inside = entries.flatMap(([path, file]): Entry[] =>
    path.startsWith(folder) && path !== folder ? [[path.slice(folder.length), file]] : [],
  );
  const { students, skipped } = findRoster(inside, levels);
  const ownAnswers = skipped.filter((path) => readFileName(path, levels)).length;
  if (students.length < 2 + ownAnswers) return roster;
  return { students, skipped: [...roster.skipped, ...skipped.map((path) => folder + path)] };
}

/**
 * Finds the students in a download, given its files by their paths and the levels' ids. A path that
 * ends in `/` is a folder, so that a student who handed in nothing is found too.
 */
export function findStudents(files: Student['files'], levelIds: readonly string[]): Roster {
  checkFiles(files, 'files');
  // Clutter leaves its folder behind, which may be all that shows a student.
  const entries = Object.entries(files)
    .map(([path, file]): Entry => [path.replace(CLUTTER, ''), file])
    .filter(([path]) => path !== '');
  return findRoster(entries, new Set(levelIds.map(foldName)));
}
