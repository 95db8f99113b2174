import {
  countCandidates,
  findOtherRules,
  listCandidates,
  type BullsMessage,
  type ContradictionAdvice,
  type Position,
  type Rules,
  type Split,
  type Suspect,
} from '@kit/bulls-solver';
import type { Review } from '@kit/bulls-solver/coach';
import { colors, columnsFor, plural } from '@kit/terminal';
import { showReply } from './notation.js';

const BAR_WIDTH = 40;
const MAX_LISTED = 12;
/** As many as bulls and cows make in five places. Marks for each place make hundreds. */
const MAX_REPLIES = 20;
const FLAG_ADVICE: Partial<Record<BullsMessage['key'], string>> = {
  'fits-with-repeats': ' That needs --repeats.',
  'fits-with-leading-zero': ' Then leave out --no-leading-zero.',
};

export function describeRules(rules: Rules): string {
  return describeCodes(rules) + (rules.feedback === 'places' ? ', with a mark for each place' : '');
}

function describeCodes(rules: Rules): string {
  const { length, symbols, repeats, leadingZero, guessRepeats, secrets, guesses } = rules;
  if (secrets) {
    const allowed = guesses ? `, and ${guesses.length} that may be guessed` : '';
    return `a list of ${plural(secrets.length, 'code')} of length ${length}${allowed}`;
  }
  const zero = {
    allowed: '',
    'guesses-only': ', no leading zero in the secret',
    never: ', no leading zero',
  };
  return `${length} of ${symbols.join(' ')}, ${repeats ? 'with' : 'no'} repeats${guessRepeats ? ' in the secret' : ''}${zero[leadingZero]}`;
}

export function describeCandidates(position: Position): string {
  const count = countCandidates(position);
  const listed =
    count > 0 && count <= MAX_LISTED ? `: ${listCandidates(position).join(', ')}` : '.';
  return `${plural(count, 'secret fits', 'secrets fit')}${listed}`;
}

export function drawTurns({ history }: Position): string[] {
  return history.map(({ guess, reply }, index) => `  ${index + 1}. ${guess}  ${showReply(reply)}`);
}

/** A bar chart. A count above zero always shows. */
function drawBars(rows: readonly (readonly [label: string, count: number])[]): string[] {
  const most = Math.max(1, ...rows.map(([, count]) => count));
  const labelWidth = Math.max(0, ...rows.map(([label]) => label.length));
  return rows.map(([label, count]) => {
    const bar = '█'.repeat(Math.round((count / most) * BAR_WIDTH)) || (count > 0 ? '▏' : '');
    return `  ${label.padStart(labelWidth)}  ${String(count).padStart(String(most).length)} ${colors.cyan(bar)}`.trimEnd();
  });
}

export function drawHistogram(histogram: readonly number[]): string[] {
  return [
    colors.dim('Games won in so many guesses:'),
    ...drawBars(histogram.map((count, index) => [String(index + 1), count])),
  ];
}

export function drawSplit({ parts }: Split): string[] {
  const hidden = parts.length - MAX_REPLIES;
  const shown =
    hidden > 0 ? parts.toSorted((a, b) => b.count - a.count).slice(0, MAX_REPLIES) : parts;
  return [
    ...drawBars(shown.map(({ reply, count }) => [showReply(reply), count])),
    ...(hidden > 0 ? [colors.dim(`  and ${plural(hidden, 'rarer reply', 'rarer replies')}`)] : []),
  ];
}

export function drawSuspects(
  position: Position,
  { suspects, exact }: ContradictionAdvice,
): string[] {
  // A mistake in the marks of each place is likeliest to be a single one.
  const changes = ({ turn, reply: { places = '' } }: Suspect): number =>
    Array.from(places).filter(
      (mark, place) => mark !== position.history[turn - 1].reply.places?.[place],
    ).length;
  const lines = suspects
    .toSorted((a, b) => changes(a) - changes(b) || b.remaining - a.remaining)
    .slice(0, MAX_REPLIES)
    .map(({ turn, reply, remaining }) => {
      const { guess, reply: given } = position.history[turn - 1];
      return `  turn ${turn}: ${guess} was ${colors.bold(showReply(reply))}, not ${showReply(given)} (then ${plural(remaining, 'secret fits', 'secrets fit')})`;
    });
  const otherRules = findOtherRules(position).map(
    ({ key, text }) => text + (FLAG_ADVICE[key] ?? ''),
  );
  const noFix = exact ? 'No single correction fixes that.' : 'No single correction was found.';
  return [
    `${colors.red('No secret fits these replies.')} ${lines.length > 0 ? 'Any one of these would fix that, likeliest first:' : noFix}`,
    ...lines,
    ...(suspects.length > MAX_REPLIES ? [`  and ${suspects.length - MAX_REPLIES} more`] : []),
    ...otherRules,
  ];
}

export function drawReview({ moves, strategy, lost, exact, skill, luck }: Review): string[] {
  if (skill === null) return ['There is no move to review.'];
  const amount = (guesses: number, isExact: boolean): string =>
    `${isExact ? '' : '~'}${guesses.toFixed(2)}`;
  const isLimited = moves.some(({ winChance }) => winChance !== undefined);
  const rows = moves.map((move) =>
    [
      move.turn,
      move.guess,
      showReply(move.reply),
      move.before,
      move.remaining,
      move.lost > 0 ? move.best : '=',
      amount(move.lost, move.exact),
      move.skill,
      move.luck,
      ...(isLimited ? [move.winChance === undefined ? '-' : percent(move.winChance)] : []),
    ].map(String),
  );
  const header = ['turn', 'guess', 'reply', 'before', 'after', 'best', 'lost', 'skill', 'luck'];
  if (isLimited) header.push('in time');
  return [
    ...drawTable(header, rows),
    '',
    ...moves.flatMap(({ turn, remarks }) =>
      remarks.map(({ text }, index) => `${(index > 0 ? '' : `${turn}.`).padStart(4)} ${text}`),
    ),
    '',
    `Skill ${colors.bold(String(skill))}, luck ${colors.bold(String(luck))}. Against ${strategy} play, ${amount(lost, exact)} guesses were given away.`,
    ...(exact ? [] : [colors.dim('A figure with ~ is an estimate.')]),
  ];
}

/** Rounded down, so that only a certainty shows as 100%. */
export function percent(chance: number): string {
  return `${Math.floor(1000 * chance + 1e-9) / 10}%`;
}

/** Columns that are aligned to the right, under a dim header. */
export function drawTable(
  header: readonly string[],
  rows: readonly (readonly string[])[],
): string[] {
  const line = columnsFor([header, ...rows], () => true);
  return [colors.dim(line(header)), ...rows.map(line)].map((text) => `  ${text}`);
}
