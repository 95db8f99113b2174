import type { Level, Rules } from '@kit/herbert-grid';
import { findUnreachablePads } from '@kit/herbert-grid';
import type { Exhaustion, SearchResult, SearchSuccess } from '@kit/herbert-grid/search';
import { colors, plural, printable } from '@kit/terminal';
import { listPads } from '../report.js';

const ENDINGS: Record<SearchSuccess['outcome'], string> = {
  minimal: 'No program is shorter.',
  exhausted: 'These shapes have nothing shorter, though another may.',
  target: 'Reached the target. A shorter program may exist.',
  budget: 'Out of budget. A shorter program may exist.',
  aborted: 'Interrupted. A shorter program may exist.',
};

/** A program as `-e` takes it. */
export const oneLine = (source: string): string => source.replaceAll('\n', '\\n');

function describeClaim({ maxBytes, maxSteps, maxNumber }: Exhaustion): string {
  const numbers = maxNumber === undefined ? '' : `, numbers to ${maxNumber}`;
  return `${plural(maxBytes, 'byte')} (${maxSteps.toLocaleString('en')} steps${numbers})`;
}

function describeClaims(claims: readonly Exhaustion[], scope: string): string[] {
  const lines = [...new Set(claims.map(({ shape }) => shape))].map((name) => {
    const own = claims.filter(({ shape }) => shape === name);
    return `  ${name.padEnd(16)} ${own.map(describeClaim).join(', ')}`;
  });
  return lines.length > 0 ? ['', `Ruled out${scope}, up to:`, ...lines] : [];
}

/** The whole answer for one level. */
export function describeResult(
  level: Level,
  result: SearchResult,
  rules: Rules,
  sharded: boolean,
): string {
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
    outcome === 'minimal' ? [] : describeClaims(exhausted, sharded ? ' in this shard' : '');
  return [
    colors.bold(source),
    '',
    `${size}; wins in ${plural(steps, 'step')}. Shape ${shape}, seed ${printable(seed)}, ${seconds.toFixed(1)} s.`,
    ENDINGS[outcome],
    ...claims.map((line) => colors.dim(line)),
  ].join('\n');
}

/** A table that is printed a row at a time, as the levels are done. */
export class Table {
  private readonly width: number;

  constructor(names: readonly string[]) {
    this.width = names.reduce((widest, name) => Math.max(widest, name.length), 'Level'.length);
  }

  get head(): string {
    return colors.bold(this.line('Level', 'Bytes', 'Limit', 'Seconds', 'Result', 'Program'));
  }

  row(name: string, level: Level, result: SearchResult): string {
    const limit = String(level.byteLimit ?? '-');
    const seconds = result.seconds.toFixed(1);
    if (result.outcome === 'unwinnable') {
      const reason = `out of reach: ${listPads(result.unreachable)}`;
      return colors.red(this.line(name, '-', limit, seconds, 'unwinnable', reason));
    }
    const solved = result.outcome === 'minimal' ? 'minimal' : 'solved';
    const verdict = result.withinLimit ? solved : 'over limit';
    return this.line(name, String(result.bytes), limit, seconds, verdict, oneLine(result.source));
  }

  unreadRow(name: string): string {
    return colors.red(this.line(name, '-', '-', '-', 'bad input', ''));
  }

  private line(
    name: string,
    bytes: string,
    limit: string,
    seconds: string,
    result: string,
    rest: string,
  ): string {
    const label = printable(name).replaceAll('\n', ' ').padEnd(this.width);
    return [
      label,
      bytes.padStart(5),
      limit.padStart(5),
      seconds.padStart(7),
      result.padEnd(10),
      rest,
    ]
      .join('  ')
      .trimEnd();
  }
}
