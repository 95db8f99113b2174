import { findUnreachablePads, type Level } from '@kit/herbert-grid';
import type {
  Exhaustion,
  SearchOptions,
  SearchResult,
  SearchSuccess,
} from '@kit/herbert-grid/search';
import { colors, columnsFor, plural, printable } from '@kit/terminal';
import { listPads } from '../report.js';

type ReportFlags = Pick<SearchOptions, 'shard' | 'maxSteps' | 'template'>;

const ENDINGS: Record<Exclude<SearchSuccess['outcome'], 'minimal'>, string> = {
  exhausted: 'These shapes have nothing shorter, though another may.',
  target: 'Reached the target. A shorter program may exist.',
  budget: 'Out of budget. A shorter program may exist.',
  aborted: 'Interrupted. A shorter program may exist.',
};

/** A program as `-e` takes it. */
export const oneLine = (source: string): string => source.replaceAll('\n', '\\n');

function describeClaim({ maxBytes, maxSteps }: Exhaustion): string {
  return `${plural(maxBytes, 'byte')} (${maxSteps.toLocaleString('en')} steps)`;
}

function describeClaims(claims: readonly Exhaustion[], scope: string): string[] {
  const lines = [...new Set(claims.map(({ shape }) => shape))].map((name) => {
    const own = claims.filter(({ shape }) => shape === name);
    return `  ${name.padEnd(16)} ${own.map(describeClaim).join(', ')}`;
  });
  return lines.length > 0 ? ['', `Ruled out${scope}, up to:`, ...lines] : [];
}

/** What became of the user's own program. */
function describeStart({ from, bytes: best }: SearchResult): string[] {
  if (!from) return [];
  const { bytes, bytesBefore, solved, changes } = from;
  const lines = [
    `Your program has ${plural(bytesBefore, 'byte')}, and ${solved ? 'wins' : 'does not win'}.`,
  ];
  lines.push(...changes.map(({ message }) => `  ${message}`));
  if (bytes < bytesBefore) lines.push(`These plain savings leave ${plural(bytes, 'byte')}.`);
  if (solved && best !== null && best < bytes) lines.push(`The search saved ${bytes - best} more.`);
  return ['', ...lines];
}

const countCells = ({ rows }: Level, symbol: string): number =>
  rows.join('').split(symbol).length - 1;

function describeEnding(
  level: Level,
  { outcome, rules }: SearchSuccess,
  flags: ReportFlags,
): string {
  if (outcome === 'exhausted' && flags.template !== undefined) {
    return 'Nothing shorter was found in this form, though another may have it.';
  }
  if (outcome !== 'minimal') return ENDINGS[outcome];
  const bound = flags.maxSteps === undefined ? '' : ` and within ${plural(flags.maxSteps, 'step')}`;
  const claim = `No program is shorter under ${rules} rules${bound}.`;
  if (rules !== 'strict' || countCells(level, '*') === 0) return claim;
  return `${claim} One that crosses gray pads may be: try --rules classic.`;
}

function describeNearMisses(level: Level, { nearMisses }: SearchResult): string[] {
  const pads = plural(countCells(level, 'o'), 'pad');
  const lines = nearMisses.map(
    ({ source, bytes, pressed }) =>
      `  ${plural(bytes, 'byte')}, ${pressed} of ${pads}: ${oneLine(source)}`,
  );
  return lines.length > 0 ? ['', 'Near misses:', ...lines] : [];
}

/** The whole answer for one level. */
export function describeResult(level: Level, result: SearchResult, flags: ReportFlags): string {
  const { rules } = result;
  const notes = [...describeStart(result), ...describeNearMisses(level, result)];
  if (result.outcome === 'not-found') {
    const miss =
      flags.template === undefined
        ? `within ${plural(flags.maxSteps ?? 1_000_000, 'step')}. Try a higher --max-steps.`
        : `under ${rules} rules in the form of the template. Try more --time, or more holes.`;
    return [`${colors.red('No program found')} that wins ${miss}`, ...notes].join('\n');
  }
  if (result.outcome === 'unwinnable') {
    const lines = [
      `${colors.red('Cannot be won')} under ${rules} rules. Out of reach: ${listPads(result.unreachable)}.`,
    ];
    if (findUnreachablePads(level, { rules: 'classic' }).length === 0) {
      lines.push('It can be won over the gray pads, with --rules classic.');
    }
    return lines.join('\n');
  }
  const { source, bytes, withinLimit, steps, shape, seconds, seed, outcome, exhausted } = result;
  const limit =
    level.byteLimit === null
      ? ''
      : `, ${withinLimit ? 'within' : 'over'} the limit of ${level.byteLimit}`;
  const size = (withinLimit ? colors.green : colors.yellow)(plural(bytes, 'byte') + limit);
  const claims =
    outcome === 'minimal'
      ? []
      : describeClaims(exhausted, `${flags.shard ? ' in this shard' : ''} under ${rules} rules`);
  const origin = source === result.from?.source ? 'From your program' : `Shape ${shape}`;
  return [
    colors.bold(printable(source.replace(/\r+\n?/g, '\n').trimEnd())),
    '',
    `${size}; wins in ${plural(steps, 'step')}. ${origin}, seed ${printable(seed)}, ${seconds.toFixed(1)} s.`,
    describeEnding(level, result, flags),
    ...notes,
    ...claims.map((line) => colors.dim(line)),
  ].join('\n');
}

/** A level's row in a table. */
export type Row = SearchResult & Pick<Level, 'byteLimit'>;

/** The cells of a row, after its name. Without a result, the level could not be searched. */
function cellsOf(result?: Row): string[] {
  if (!result) return ['-', '-', '-', 'bad input'];
  const bytes = String(result.bytes ?? '-');
  const figures = [bytes, String(result.byteLimit ?? '-'), result.seconds.toFixed(1)];
  if (result.outcome === 'not-found') return [...figures, 'not found'];
  if (result.outcome === 'unwinnable') {
    return [...figures, 'unwinnable', `out of reach: ${listPads(result.unreachable)}`];
  }
  const solved = result.outcome === 'minimal' ? 'minimal' : 'solved';
  return [...figures, result.withinLimit ? solved : 'over limit', oneLine(result.source)];
}

/** A table that is printed a row at a time, as the levels are done. */
export function createTable(names: readonly string[]): {
  head: string;
  row(name: string, result?: Row): string;
} {
  const label = (name: string): string => printable(name).replaceAll('\n', ' ');
  const head = ['Level', 'Bytes', 'Limit', 'Seconds', 'Result', 'Program'];
  const widest = names.map((name) => [label(name), '', '', '', 'unwinnable', '']);
  const line = columnsFor([head, ...widest], (column) => column >= 1 && column <= 3);
  return {
    head: colors.bold(line(head)),
    row(name, result) {
      const text = line([label(name), ...cellsOf(result)]);
      return result?.source ? text : colors.red(text);
    },
  };
}
