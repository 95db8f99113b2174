import { herbertError } from '../error.js';
import { checkJudgeOptions, JUDGE_OPTIONS, type JudgeOptions } from '../judge/rules.js';
import { createLevel, hasWhitePad, type Level } from '../level/level.js';
import { checkPack, type NamedLevel } from '../level/pack.js';
import { quote } from '../messages/phrases.js';
import { assertArgument, checkOptions, isList } from '../validate.js';
import { foldName, readFileName } from './file-names.js';
import { Marker, type Mark } from './marker.js';
import { checkFiles, type Student } from './students.js';

/** One student's results. */
export interface Grade {
  readonly name: string;
  /** The sum of the levels' scores. */
  readonly score: number;
  /** How many levels were solved, over the byte limit too. */
  readonly solved: number;
  /** A mark for every level, by its name. */
  readonly levels: Readonly<Record<string, Mark>>;
  /** The files that were not marked: one that is misnamed shows here. */
  readonly unusedFiles: readonly string[];
}

/** How to grade a class. */
export interface GradeOptions extends JudgeOptions {
  /** Levels that are not graded now, so that `spiral-2.h` does not pass for a resubmission of `spiral`. */
  readonly otherLevels?: readonly string[];
  /** Stops the grading, which then gives the students that are done. */
  readonly signal?: AbortSignal;
  /** Hears of each student as soon as they are done. If it throws or rejects, so does `grade`. */
  readonly onProgress?: (progress: {
    readonly done: number;
    readonly total: number;
    readonly grade: Grade;
  }) => unknown;
}

/** How long grading may keep the event loop to itself. No result depends on it. */
const SLICE_MS = 100;

function checkLevels(
  levels: readonly NamedLevel[] | Readonly<Record<string, Level>>,
): [string, Level][] {
  assertArgument(
    isList(levels) ||
      (Object(levels) === levels &&
        !(Symbol.iterator in levels) &&
        !('rows' in levels && 'start' in levels)),
    'levels must be a pack, or a plain object of levels by name.',
  );
  const named = isList(levels)
    ? checkPack(levels).map((level) => [level.id, level] as const)
    : Object.entries(levels);
  const names = new Map<string, string>();
  return named.map(([name, given]) => {
    const level = createLevel(given);
    if (!hasWhitePad(level)) {
      throw herbertError('no-white-pad', 'level-without-pad', { level: quote(name) });
    }
    const other = names.get(foldName(name));
    if (other !== undefined) {
      const values = { first: quote(other), second: quote(name) };
      throw herbertError('invalid-argument', 'same-level-name', values);
    }
    names.set(foldName(name), name);
    return [name, level];
  });
}

/** The id that each folded name stands for. A title is a name too, if no other level goes by it. */
function idsByName(
  levels: readonly [string, Level][],
  others: readonly string[],
): Map<string, string> {
  const titles = levels.map(([id, { title }]) => [foldName(title ?? ''), id] as const);
  const unique = titles.filter(
    ([title, id]) => title && titles.every(([name, other]) => name !== title || other === id),
  );
  const ids = [...others, ...levels.map(([id]) => id)];
  return new Map([...unique, ...ids.map((id) => [foldName(id), id] as const)]);
}

function checkStudents(students: readonly Student[]): void {
  assertArgument(isList(students), 'students must be an array.');
  for (const [index, student] of students.entries()) {
    const { name, files } = Object(student) as Student;
    assertArgument(typeof name === 'string', `students[${index}].name must be a string.`);
    checkFiles(files, `students[${index}].files`);
  }
}

function totalUp(student: Student, marks: [string, Mark][]): Grade {
  const usedFiles = new Set(marks.map(([, { file }]) => file));
  return {
    name: student.name,
    score: marks.reduce((sum, [, { score }]) => sum + (score ?? 0), 0),
    solved: marks.filter(([, { outcome }]) => outcome === 'solved').length,
    levels: Object.fromEntries(marks),
    unusedFiles: Object.keys(student.files).filter((file) => !usedFiles.has(file)),
  };
}

function bestFirst(grades: readonly Grade[]): Grade[] {
  const names = new Intl.Collator('en', { numeric: true });
  return grades.toSorted(
    (a, b) => b.score - a.score || b.solved - a.solved || names.compare(a.name, b.name),
  );
}

/**
 * Judges every student's program for every level, and gives the students best first. A file that is
 * missing, unreadable, invalid or endless costs only its own mark.
 */
export async function grade(
  levels: readonly NamedLevel[] | Readonly<Record<string, Level>>,
  students: readonly Student[],
  options: GradeOptions = {},
): Promise<Grade[]> {
  checkOptions(options, [...JUDGE_OPTIONS, 'otherLevels', 'signal', 'onProgress']);
  const { otherLevels = [], signal, onProgress, ...judgeOptions } = options;
  checkJudgeOptions(judgeOptions);
  const checked = checkLevels(levels);
  const markers = new Map(checked.map(([name, level]) => [name, new Marker(level, judgeOptions)]));
  checkStudents(students);
  const ids = idsByName(checked, otherLevels);
  const levelNames = new Set(ids.keys());

  const grades: Grade[] = [];
  let sliceStart = performance.now();
  for (const student of students) {
    const answers = Object.keys(student.files).flatMap(
      (path) => readFileName(path, levelNames) ?? [],
    );
    const marks: [string, Mark][] = [];
    for (const [name, marker] of markers) {
      if (performance.now() - sliceStart > SLICE_MS) {
        await new Promise((resume) => setTimeout(resume));
        sliceStart = performance.now();
      }
      if (signal?.aborted) return bestFirst(grades);
      const own = answers.filter(({ level }) => ids.get(level) === name);
      marks.push([name, await marker.mark(student, own)]);
    }
    const result = totalUp(student, marks);
    grades.push(result);
    await onProgress?.({ done: grades.length, total: students.length, grade: result });
  }
  return bestFirst(grades);
}
