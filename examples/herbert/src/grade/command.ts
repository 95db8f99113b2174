import { grade, type Grade, type JudgeOptions, type LevelFormat } from '@kit/herbert-grid';
import { jsonOption, plural, print, printJson, printNote, withProgress } from '@kit/terminal';
import { Option, type Command } from 'commander';
import {
  countingOption,
  formatOption,
  maxNumberOption,
  maxStepsOption,
  rulesOption,
} from '../options.js';
import { loadAssignment } from './levels.js';
import { drawTable, listReasons, shown, toCsv } from './report.js';
import { listStudents } from './students.js';

const FILES_LISTED = 5;

interface Flags extends JudgeOptions {
  readonly format?: LevelFormat;
  readonly details?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

function noteUnusedFiles({ name, unusedFiles }: Grade): void {
  if (unusedFiles.length === 0) return;
  const more = unusedFiles.length - FILES_LISTED;
  const files =
    unusedFiles.slice(0, FILES_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  printNote(shown(`Not judged, of ${name}: ${files}.`));
}

async function gradeClass(levelsPath: string, folder: string, flags: Flags): Promise<void> {
  const { levels, faults } = await loadAssignment(levelsPath, flags.format);
  const levelNames = Object.keys(levels);
  const students = listStudents(folder, levelNames);
  const { rules, counting, maxSteps, maxNumber } = flags;
  const grades = await withProgress((signal, report) =>
    grade(levels, students, {
      rules,
      counting,
      maxSteps,
      maxNumber,
      signal,
      onProgress: ({ done, total }) => {
        report(`Graded ${done} of ${plural(total, 'student')}`);
      },
    }),
  );

  if (flags.json) printJson(grades);
  else if (flags.csv) print(toCsv(grades, levelNames).join('\n'));
  else
    print(
      [...drawTable(grades, levels), ...listReasons(grades, flags.details ?? false)].join('\n'),
    );

  grades.forEach(noteUnusedFiles);
  if (grades.length < students.length) {
    printNote(
      `Stopped: only ${grades.length} of ${plural(students.length, 'student')} are graded.`,
    );
  }
  if (faults.length > 0) {
    printNote(
      `${faults.join('\n')}\nThe scores leave out ${plural(faults.length, 'level')} that could not be read.`,
    );
    process.exitCode = 2;
  }
}

export function addGrade(herbert: Command): void {
  herbert
    .command('grade')
    .description("judge a class's programs on a set of levels")
    .argument('<levels>', 'a folder of level files, a JSON pack, or "pack" for the built-in levels')
    .argument('<submissions>', 'a folder that holds NAME/LEVEL.h for each student and level')
    .addOption(rulesOption())
    .addOption(new Option('--details', 'give the reason for every mark').conflicts(['csv', 'json']))
    .addOption(new Option('--csv', 'print a row for each student').conflicts('json'))
    .addOption(jsonOption())
    .addOption(maxStepsOption())
    .addOption(formatOption())
    .addOption(countingOption())
    .addOption(maxNumberOption())
    .addHelpText(
      'after',
      `
Examples:
  herbert grade pack homework
  herbert grade levels homework --rules classic --csv > marks.csv`,
    )
    .action(gradeClass);
}
