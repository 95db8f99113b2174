import type { Grade, Level, Mark, NamedLevel } from '@kit/herbert-grid';
import { colors, columnsFor, printable } from '@kit/terminal';
import { stringify } from 'csv-stringify/sync';

const SYMBOLS = {
  solved: colors.green('●'),
  overLimit: colors.yellow('◐'),
  notSolved: '○',
  invalid: colors.red('×'),
  missing: colors.dim('·'),
};
const LEGEND = `${SYMBOLS.solved} solved  ${SYMBOLS.overLimit} over the byte limit  ${SYMBOLS.notSolved} not solved  ${SYMBOLS.invalid} invalid  ${SYMBOLS.missing} missing`;
/** The symbols stand in groups, to be counted at a glance. */
const GROUP = 5;

/** A name on one line, and safe for a terminal. */
export function shown(text: string): string {
  return printable(text).replace(/[\n\u2028\u2029]/g, '\ufffd');
}

function symbolOf({ outcome, bytes }: Mark, { byteLimit }: Level): string {
  if (outcome === 'invalid' || outcome === 'missing') return SYMBOLS[outcome];
  if (outcome !== 'solved') return SYMBOLS.notSolved;
  return (bytes ?? 0) > (byteLimit ?? Infinity) ? SYMBOLS.overLimit : SYMBOLS.solved;
}

function inGroups(items: readonly string[]): string[][] {
  const length = Math.ceil(items.length / GROUP);
  return Array.from({ length }, (_, index) => items.slice(index * GROUP, (index + 1) * GROUP));
}

/** A row for each student. The name comes last, since its width on screen is unknown. */
export function drawTable(grades: readonly Grade[], pack: readonly NamedLevel[]): string[] {
  const names = pack.map(({ id }) => id);
  const rows = grades.map(({ score, solved, levels, name }) => {
    const symbols = inGroups(pack.map((level) => symbolOf(levels[level.id], level)));
    return [
      String(score),
      String(solved),
      symbols.map((group) => group.join('')).join(' '),
      shown(name),
    ];
  });
  const table = [['Score', 'Solved', 'Levels', 'Name'], ...rows];
  const [heading, ...lines] = table.map(columnsFor(table, (column) => column < 2));
  return [
    colors.bold(heading),
    ...lines,
    '',
    LEGEND,
    'The levels, from the left:',
    ...inGroups(names.map(shown)).map((group) => `  ${group.join(', ')}`),
  ];
}

/** The reason for every mark, or only for the invalid ones. */
export function listReasons(grades: readonly Grade[], all: boolean): string[] {
  return grades.flatMap((grade) => {
    const marks = Object.entries(grade.levels).filter(
      ([, mark]) => all || mark.outcome === 'invalid',
    );
    const lines = marks.map(([level, { bytes, score, reason }]) => {
      const figures =
        bytes === null ? '' : ` Bytes: ${bytes}.${score === null ? '' : ` Score: ${score}.`}`;
      return `  ${shown(`${level}: ${reason}`)}${figures}`;
    });
    return lines.length > 0 ? ['', colors.bold(shown(grade.name)), ...lines] : [];
  });
}

/** For each level that several files answered, which was marked and why. */
export function listChoices(grades: readonly Grade[]): string[] {
  return grades.flatMap(({ name, levels }) =>
    Object.values(levels).flatMap(({ choice }) =>
      choice ? [shown(`${name}: ${choice.message}`)] : [],
    ),
  );
}

/** The groups of students who handed in the same long program. */
export function listCopies(grades: readonly Grade[], pack: readonly NamedLevel[]): string[] {
  return pack.flatMap(({ id, byteLimit }) => {
    const groups = new Map<string, { names: string[]; mark: Mark }>();
    for (const { name, levels } of grades) {
      const mark = levels[id];
      if (mark.sameAs === null) continue;
      const { names } = groups.get(mark.sameAs) ?? { names: [mark.sameAs] };
      groups.set(mark.sameAs, { names: [...names, name], mark });
    }
    return Array.from(groups.values(), ({ names, mark: { bytes, outcome } }) => {
      const isForced = outcome === 'solved' && (bytes ?? 0) <= (byteLimit ?? 0);
      const excuse = isForced ? ' It meets the limit, as few programs may.' : '';
      return shown(
        `${id}: the same program of ${bytes} bytes, but for names and spacing, from ${names.join(', ')}.${excuse}`,
      );
    });
  });
}

/** A row for each student, with three columns for each level. Excel needs the BOM to read it as UTF-8. */
export function toCsv(grades: readonly Grade[], pack: readonly NamedLevel[]): string {
  const fields = ['score', 'outcome', 'bytes'] as const;
  const heads = pack.flatMap(({ id }) => fields.map((field) => shown(`${id} ${field}`).trim()));
  const rows = grades.map(({ name, score, solved, levels }) => [
    shown(name).trim(),
    score,
    solved,
    ...pack.flatMap(({ id }) => fields.map((field) => levels[id][field])),
  ]);
  const options = { bom: true, escape_formulas: true, quoted_match: ';' };
  return stringify([['name', 'score', 'solved', ...heads], ...rows], options);
}
