import { parse } from 'node:path';
import {
  englishMessages,
  findStudents,
  grade,
  type Grade,
  type NamedLevel,
  type LevelFormat,
} from '@kit/herbert-grid';
import {
  flag,
  JSON_FLAG,
  jsonLine,
  plural,
  print,
  printNote,
  UsageError,
  withProgress,
  write,
  type FlagsOf,
} from '@kit/terminal';
import { loadEntries } from '../levels.js';
import { JUDGE_FLAGS, LEVELS_ARGUMENT } from '../options.js';
import { listDownload } from './download.js';
import { drawTable, listChoices, listCopies, listReasons, shown, toCsv } from './report.js';

const FILES_LISTED = 5;

export const DESCRIPTION = "judge a class's programs on a set of levels";
export const ARGUMENTS = {
  ...LEVELS_ARGUMENT,
  '<submissions>': 'a folder or a zip file, with NAME/LEVEL.h or as a course site names them',
};
export const FLAGS = [
  ...JUDGE_FLAGS,
  flag('--details', 'give the reason for every mark').conflicts(['csv', 'json']),
  flag('--csv', 'print a row for each student').conflicts('json'),
  JSON_FLAG,
];
export const HELP = `
Examples:
  herbert grade course.json submissions.zip
  herbert grade pack homework
  herbert grade levels homework --rules classic --csv > marks.csv`;

type Flags = FlagsOf<typeof FLAGS>;

function noteUnusedFiles({ name, unusedFiles }: Grade): void {
  if (unusedFiles.length === 0) return;
  const more = unusedFiles.length - FILES_LISTED;
  const files =
    unusedFiles.slice(0, FILES_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  printNote(shown(`Not marked, of ${name}: ${files}.`));
}

/** The levels that can be graded, and the id and the fault of each that cannot. */
async function loadAssignment(
  path: string,
  format?: LevelFormat,
): Promise<{ pack: NamedLevel[]; broken: Map<string, string> }> {
  const pack: NamedLevel[] = [];
  const broken = new Map<string, string>();
  for (const entry of await loadEntries([path], format)) {
    if ('error' in entry) broken.set(parse(entry.name).name, entry.error);
    else if (entry.level.rows.some((row) => row.includes('o'))) pack.push(entry.level);
    else broken.set(entry.level.id, `${entry.name}: ${englishMessages['no-white-pad']()}`);
  }
  if (pack.length === 0) throw new UsageError([...broken.values()].join('\n'));
  return { pack, broken };
}

async function printGrades(grades: Grade[], pack: NamedLevel[], flags: Flags): Promise<void> {
  const remarks = [listChoices(grades), listCopies(grades, pack)];
  if (flags.json ?? flags.csv) {
    await write(flags.json ? jsonLine(grades) : toCsv(grades, pack));
    remarks.flat().forEach(printNote);
  } else {
    const paragraphs = remarks.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []));
    const reasons = listReasons(grades, flags.details ?? false);
    print([...drawTable(grades, pack), ...reasons, ...paragraphs].join('\n'));
  }
  grades.forEach(noteUnusedFiles);
}

export async function run(levelsPath: string, path: string, flags: Flags): Promise<void> {
  const { pack, broken } = await loadAssignment(levelsPath, flags.format);
  const { files, faults } = await listDownload(path);
  const otherLevels = [...broken.keys()];
  const { students, skipped } = findStudents(files, [...pack.map(({ id }) => id), ...otherLevels]);
  if (students.length === 0) {
    throw new UsageError(
      `${path} has no student's work. A submission is NAME/LEVEL.h or NAME_LEVEL.h in it.`,
    );
  }
  const { rules, counting, maxSteps, maxNumber } = flags;
  const options = { rules, counting, maxSteps, maxNumber, otherLevels };
  const grades = await withProgress((signal, report) =>
    grade(pack, students, {
      ...options,
      signal,
      onProgress: ({ done, total }) => report(`Graded ${done} of ${plural(total, 'student')}`),
    }),
  );

  await printGrades(grades, pack, flags);
  for (const file of skipped) printNote(shown(`Skipped ${file}, whose name shows no student.`));
  if (grades.length < students.length) {
    printNote(
      `Stopped: only ${grades.length} of ${plural(students.length, 'student')} are graded.`,
    );
  }
  for (const fault of [...faults, ...broken.values()]) printNote(shown(fault));
  if (broken.size > 0) printNote(`The scores leave out ${plural(broken.size, 'broken level')}.`);
  if (faults.length + broken.size > 0) process.exitCode = 2;
}
