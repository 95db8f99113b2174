import { parseProgram } from '@kit/h-lang';
import { grade, judge, type Rules, type Student } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { printTable } from '../../h-lang/bench/table.js';
import { drawClass } from './class.js';

const STUDENTS = 200;
/** The baseline is slow, so it takes a part of the class. */
const BASELINE_STUDENTS = 10;

const pack = listLevels();
const levels = Object.fromEntries(pack.map((level) => [level.id, level]));
const students = drawClass(pack, STUDENTS);

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function judgeEach({ files }: Student, rules: Rules): void {
  for (const level of pack) {
    const source = files[`${level.id}.h`];
    if (typeof source !== 'string') continue;
    const { program } = parseProgram(source, { dialect: rules === 'hoj' ? 'hoj' : 'standard' });
    if (program) judge(level, program, { rules });
  }
}

const rows = [];
for (const rules of ['strict', 'classic', 'hoj'] as const) {
  const whole = await seconds(() => grade(levels, students, { rules }));
  const part = await seconds(() => {
    for (const student of students.slice(0, BASELINE_STUDENTS)) judgeEach(student, rules);
  });
  rows.push({
    Rules: rules,
    'grade, s': whole.toFixed(1),
    [`Baseline: judge on each file, s, scaled up from ${BASELINE_STUDENTS} students`]: (
      (part * STUDENTS) /
      BASELINE_STUDENTS
    ).toFixed(0),
  });
}
printTable(`herbert-grid: grading ${STUDENTS} students on ${pack.length} levels`, rows);
