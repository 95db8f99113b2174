import { herbertError } from '../error.js';
import { checkJudgeOptions, JUDGE_OPTIONS, type JudgeOptions } from '../judge/rules.js';
import { createLevel, hasWhitePad, type Level } from '../level/level.js';
import { createMessage } from '../messages/messages.js';
import { escapeControls, quote } from '../messages/phrases.js';
import { assertArgument, checkOptions } from '../validate.js';
import { foldName, matchFiles } from './file-names.js';
import { Marker, type Mark } from './marker.js';

/** A student, and what they handed in. */
export interface Student {
  readonly name: string;
  /**
   * By file name: a program's text or bytes, or a function that reads it when it is needed. A file
   * answers the level that it is named after, in any letter case and with any extension.
   */
  readonly files: Readonly<
    Record<string, string | Uint8Array | (() => string | Uint8Array | Promise<string | Uint8Array>)>
  >;
}

/** One student's results. */
export interface Grade {
  readonly name: string;
  /** The sum of the levels' scores. */
  readonly score: number;
  /** How many levels were solved, over the byte limit too. */
  readonly solved: number;
  /** A mark for every level, by its name. */
  readonly levels: Readonly<Record<string, Mark>>;
  /** The files that were not judged: one that is misnamed shows here. */
  readonly unusedFiles: readonly string[];
}

/** How to grade a class. */
export interface GradeOptions extends JudgeOptions {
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
const SLICE_MS = 50;
const MAX_CAUSE = 200;

function checkLevels(levels: Readonly<Record<string, Level>>): [string, Level][] {
  const isRecord =
    Object(levels) === levels &&
    !(Symbol.iterator in levels) &&
    !('rows' in levels && 'start' in levels);
  assertArgument(isRecord, 'levels must be a plain object of levels by name.');
  const names = new Map<string, string>();
  return Object.entries(levels).map(([name, given]) => {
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

function checkStudents(students: readonly Student[]): void {
  assertArgument(students instanceof Array, 'students must be an array.');
  for (const [index, student] of students.entries()) {
    const { name, files } = Object(student) as Student;
    assertArgument(typeof name === 'string', `students[${index}].name must be a string.`);
    const isRecord = Object(files) === files && !(Symbol.iterator in files);
    assertArgument(
      isRecord,
      `students[${index}].files must be a plain object of programs by file name.`,
    );
  }
}

/** Marks the files that answer one level. Whatever is wrong with them costs this mark alone. */
async function markFiles(
  marker: Marker,
  student: Student,
  names: readonly string[],
): Promise<Mark> {
  if (names.length === 0) return marker.reject('missing', createMessage('missing-file', {}));
  if (names.length > 1) {
    return marker.reject('invalid', createMessage('several-files', { files: names.map(quote) }));
  }
  const [name] = names;
  const file = student.files[name];
  let content: string | Uint8Array;
  try {
    content = typeof file === 'function' ? await file() : file;
    const isText = typeof content === 'string' || 'subarray' in Object(content);
    assertArgument(isText, 'A file must be a string or a Uint8Array.');
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    const cause = escapeControls(text.slice(0, MAX_CAUSE));
    return marker.reject('invalid', createMessage('unreadable-file', { file: quote(name), cause }));
  }
  return marker.mark(content);
}

function totalUp(student: Student, marks: [string, Mark][], usedFiles: readonly string[]): Grade {
  return {
    name: student.name,
    score: marks.reduce((sum, [, { score }]) => sum + (score ?? 0), 0),
    solved: marks.filter(([, { outcome }]) => outcome === 'solved').length,
    levels: Object.fromEntries(marks),
    unusedFiles: Object.keys(student.files).filter((file) => !usedFiles.includes(file)),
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
  levels: Readonly<Record<string, Level>>,
  students: readonly Student[],
  options: GradeOptions = {},
): Promise<Grade[]> {
  checkOptions(options, [...JUDGE_OPTIONS, 'signal', 'onProgress']);
  const { signal, onProgress, ...judgeOptions } = options;
  checkJudgeOptions(judgeOptions);
  const markers = new Map(
    checkLevels(levels).map(([name, level]) => [name, new Marker(level, judgeOptions)]),
  );
  checkStudents(students);
  const levelNames = new Set(Array.from(markers.keys(), foldName));

  const grades: Grade[] = [];
  let sliceStart = performance.now();
  for (const student of students) {
    const matches = matchFiles(Object.keys(student.files), levelNames);
    const marks: [string, Mark][] = [];
    for (const [name, marker] of markers) {
      if (performance.now() - sliceStart > SLICE_MS) {
        await new Promise((resume) => setTimeout(resume));
        sliceStart = performance.now();
      }
      if (signal?.aborted) return bestFirst(grades);
      marks.push([name, await markFiles(marker, student, matches.get(foldName(name)) ?? [])]);
    }
    const result = totalUp(student, marks, [...matches.values()].flat());
    grades.push(result);
    await onProgress?.({ done: grades.length, total: students.length, grade: result });
  }
  return bestFirst(grades);
}
