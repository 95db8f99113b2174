// Usage: grade.ts [RULES...]
import { parseProgram } from '@kit/h-lang';
import { grade, judge, type Rules, type Student } from '@kit/herbert-grid';
import { listLevels } from '@kit/herbert-grid/levels';
import { printTable } from '../../h-lang/bench/table.js';
import { drawClass } from './class.js';

const STUDENTS = 200;
/** The baseline is slow on runaway programs, so it takes only a part of the class, except under `hoj`. */
const SAMPLE = 10;

const pack = listLevels();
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

const named = process.argv.slice(2) as Rules[];
const rows = [];
for (const rules of named.length > 0 ? named : (['strict', 'classic', 'hoj'] as const)) {
  const whole = await seconds(() => grade(pack, students, { rules }));
  const sample = rules === 'hoj' ? students : students.slice(0, SAMPLE);
  const part = await seconds(() => {
    for (const student of sample) judgeEach(student, rules);
  });
  rows.push({
    Rules: rules,
    'grade, s': whole.toFixed(1),
    'Baseline: judge on each file, s': ((part * STUDENTS) / sample.length).toFixed(1),
  });
}
printTable(`herbert-grid: grading ${STUDENTS} students on ${pack.length} levels`, rows);
