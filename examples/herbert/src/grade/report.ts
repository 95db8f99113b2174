import type { Grade, Level, Mark } from '@kit/herbert-grid';
import { colors, printable } from '@kit/terminal';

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
export function drawTable(grades: readonly Grade[], levels: Record<string, Level>): string[] {
  const names = Object.keys(levels);
  const symbolsWidth = names.length + Math.ceil(names.length / GROUP) - 1;
  const padding = ' '.repeat(Math.max(0, 'Levels'.length - symbolsWidth));
  const scoreWidth = Math.max('Score'.length, String(grades.at(0)?.score ?? 0).length);
  const row = (score: string, solved: string, symbols: string, name: string): string =>
    [score.padStart(scoreWidth), solved.padStart('Solved'.length), symbols, name].join('  ');
  return [
    colors.bold(row('Score', 'Solved', 'Levels'.padEnd(symbolsWidth), 'Name')),
    ...grades.map((grade) => {
      const symbols = inGroups(names.map((name) => symbolOf(grade.levels[name], levels[name])));
      const strip = symbols.map((group) => group.join('')).join(' ') + padding;
      return row(String(grade.score), String(grade.solved), strip, shown(grade.name));
    }),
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

function csvText(value: string): string {
  // A spreadsheet would run text that begins like a formula.
  const text = (/^\s*[=+\-@＝＋－＠]/.test(value) ? "'" : '') + shown(value);
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each student, with three columns for each level. */
export function toCsv(grades: readonly Grade[], levelNames: readonly string[]): string[] {
  const fields = ['score', 'outcome', 'bytes'] as const;
  const heads = levelNames.flatMap((name) => fields.map((field) => csvText(`${name} ${field}`)));
  const rows = grades.map(({ name, score, solved, levels }) => [
    csvText(name),
    score,
    solved,
    ...levelNames.flatMap((level) => fields.map((field) => levels[level][field] ?? '')),
  ]);
  return [['name', 'score', 'solved', ...heads], ...rows].map((cells) => cells.join(','));
}
