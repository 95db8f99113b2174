import type { Program } from '@kit/h-lang';
import {
  findUnreachablePads,
  judge,
  type JudgeOptions,
  type Level,
  type Position,
  type Rules,
  type Verdict,
} from '@kit/herbert-grid';
import { colors, plural, printable } from '@kit/terminal';

const PADS_LISTED = 3;

function placeOf({ x, y }: Position): string {
  return `row ${y + 1}, column ${x + 1}`;
}

/** Names the first few of some pads. */
export function listPads(pads: readonly Position[]): string {
  const more = pads.length > PADS_LISTED ? `; and ${pads.length - PADS_LISTED} more` : '';
  return pads.slice(0, PADS_LISTED).map(placeOf).join('; ') + more;
}

function headlineOf(
  { outcome, steps, grayPad, span }: Verdict,
  { source }: Program,
  rules: Rules,
): string {
  const after = plural(steps, 'step');
  const statement = span ? printable(source.slice(span.start, span.end).slice(0, 40)) : '';
  if (outcome === 'solved') return `${colors.bold(colors.green('Solved'))} in ${after}.`;
  const causes = {
    gray: `step ${steps} lands on the gray pad at ${grayPad ? placeOf(grayPad) : ''}`,
    finished: `the program finished after ${after}`,
    'step-limit': `the step limit was reached after ${after}${rules === 'hoj' ? ', as calls count too' : ''} (see --max-steps)`,
    overflow: `overflow after ${after}: an argument of ${statement} is too large`,
    exhausted: `exhausted after ${after}: ${statement} keeps calling or growing without moving`,
  };
  return `${colors.bold(colors.red('Not solved'))}: ${causes[outcome]}.`;
}

/** A verdict, for people. */
export function describeVerdict(verdict: Verdict, program: Program, rules: Rules): string {
  const { bytes, byteLimit, withinLimit, pressed, total, grayHits, grayPad, padsLeft, score } =
    verdict;
  const limit =
    byteLimit === null ? '' : ` (${withinLimit ? 'limit' : 'over the limit of'} ${byteLimit})`;
  const figures = [
    plural(bytes, 'byte') + (withinLimit ? limit : colors.yellow(limit)),
    `${pressed} of ${plural(total, 'white pad')}`,
    grayHits === 0 ? 'no gray pad' : plural(grayHits, 'gray hit'),
    ...(score === null ? [] : [`score ${score}`]),
  ];
  const lines = [headlineOf(verdict, program, rules), figures.join(', ')];
  if (!verdict.solved && verdict.outcome !== 'gray') {
    if (grayPad)
      lines.push(`The last gray pad was at ${placeOf(grayPad)}, on step ${grayPad.step}.`);
    lines.push(`White pads left: ${listPads(padsLeft)}.`);
  }
  return lines.join('\n');
}

/** For a failed run: whether the rules or the level are to blame, and not the program. */
export function adviseOnRules(
  level: Level,
  program: Program,
  { outcome }: Verdict,
  options: JudgeOptions,
): string[] {
  const cutOff = findUnreachablePads(level, { rules: 'classic' });
  if (cutOff.length > 0)
    return [`This level cannot be won under any rules. Cut off: ${listPads(cutOff)}.`];
  if (options.rules !== 'strict') return [];
  const advice = [];
  if (findUnreachablePads(level).length > 0) {
    advice.push(
      'This level cannot be won under strict rules, as gray pads bar the way. Use --rules classic.',
    );
  }
  if (outcome !== 'gray') return advice;
  const { solved, steps } = judge(level, program, { ...options, rules: 'classic' });
  if (solved)
    advice.push(`With --rules classic, this program solves the level in ${plural(steps, 'step')}.`);
  return advice;
}
