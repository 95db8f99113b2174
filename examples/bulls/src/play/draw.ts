import { parseCode, type Rules, type Turn } from '@kit/bulls-solver';
import type { Mark, Notes, NotesCheck } from '@kit/bulls-solver/coach';
import type { Game, StatisticsSummary, summarizePracticeStatistics } from '@kit/bulls-solver/game';
import { colors, plural } from '@kit/terminal';
import { describeRules, drawHistogram, drawTable, drawTurns } from '../draw.js';
import { showReply } from '../notation.js';

/** The `maxGuesses` of a game that was given none. */
const NO_LIMIT = 200;

const LEGENDS = {
  counts: 'A bull is a right symbol in the right place, and a cow one in a wrong place.',
  places: 'Each place is marked: g is right, y belongs elsewhere, and - is absent.',
};

export type PracticeSummary = ReturnType<typeof summarizePracticeStatistics>;

export function drawOpening(game: Game): string[] {
  const { mode, date, rules, notes, status } = game;
  const title = {
    practice: 'Practice game',
    daily: `Daily puzzle of ${date ?? ''}`,
    dodging: 'The host dodges, but never lies',
  }[mode];
  const advice =
    status === 'playing' ? 'Type a guess, or hint, notes or help.' : 'This game is over.';
  return [
    `${colors.bold(title)}: ${describeRules(rules)}.`,
    colors.dim(LEGENDS[rules.feedback]),
    colors.dim(advice),
    '',
    ...drawTurns(game),
    ...(notes.length > 0 ? drawNotes(game) : []),
  ];
}

/** The reply, and beside it the same in words or as coloured tiles. */
export function drawReply({ guess, reply }: Turn, rules: Rules): string {
  const { bulls, cows, places } = reply;
  const tile = (symbol: string, place: number): string => {
    if (places?.[place] === '-') return colors.dim(symbol);
    return colors.bold((places?.[place] === 'g' ? colors.green : colors.yellow)(symbol));
  };
  const aside = places
    ? parseCode(guess, rules).map(tile).join(' ')
    : colors.dim(`${plural(bulls, 'bull')}, ${plural(cows, 'cow')}`);
  return `${colors.bold(showReply(reply))}  ${aside}`;
}

export function nextGuessLabel({ history, maxGuesses }: Game): string {
  return `Guess ${history.length + 1}${maxGuesses < NO_LIMIT ? ` of ${maxGuesses}` : ''}: `;
}

export function describeEnding({ status, secret, history, hints }: Game): string {
  const steps = hints.reduce((a, b) => a + b);
  const helped = steps > 0 ? `, with ${plural(steps, 'hint')}` : '';
  return status === 'won'
    ? colors.green(`You won in ${plural(history.length, 'guess', 'guesses')}${helped}.`)
    : `You lost. The secret was ${colors.bold(secret)}.`;
}

/** As in "out 0 1; 4 in place 2; 5 not in place 1 3". */
function describeMarks(marks: readonly Mark[]): string {
  const groups = new Map<string, (string | number)[]>([
    ['in', []],
    ['out', []],
  ]);
  for (const mark of marks) {
    const [title, item] =
      'place' in mark
        ? [`${mark.symbol} ${mark.kind === 'at' ? '' : 'not '}in place`, mark.place]
        : [mark.kind, mark.symbol];
    groups.set(title, [...(groups.get(title) ?? []), item]);
  }
  const filled = [...groups].filter(([, items]) => items.length > 0);
  return filled.map((group) => group.flat().join(' ')).join('; ') || 'none';
}

export function drawNotes({ notes }: Game): string[] {
  return [`Notes: ${describeMarks(notes)}`];
}

export function drawVerdicts({ verdicts, missed }: NotesCheck): string[] {
  const paints = { proven: colors.green, unproven: colors.yellow, wrong: colors.red };
  return [
    ...verdicts.map(({ verdict, text }) => paints[verdict](text)),
    missed.length > 0
      ? `Certain, and not in your notes: ${describeMarks(missed)}`
      : 'Nothing else is certain yet.',
  ];
}

export function drawChances({ chances, places }: Notes): string[] {
  const cell = (chance: number): string => {
    if (chance === 0 || chance === 1) return chance ? 'yes' : '-';
    return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
  };
  return drawTable(
    ['symbol', 'in', ...places.map((_, place) => `place ${place + 1}`)],
    chances.map((each) => [each.symbol, cell(each.chance), ...each.places.map(cell)]),
  );
}

export function drawStatistics(summary: StatisticsSummary): string[] {
  const [wins, ...histogram] = drawWins(summary, 'daily puzzle');
  const { streak, longestStreak } = summary;
  return [`Streak ${colors.bold(String(streak))}, longest ${longestStreak}. ${wins}`, ...histogram];
}

export function drawWins(
  { played, won, mean, histogram }: PracticeSummary,
  noun: string,
): string[] {
  const pace = mean === null ? '' : `, in ${mean.toFixed(2)} guesses on average`;
  return [
    `Won ${won} of ${plural(played, noun)}${pace}.`,
    ...(won > 0 ? drawHistogram(histogram) : []),
  ];
}
