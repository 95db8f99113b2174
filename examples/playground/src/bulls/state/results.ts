// Streaks and statistics, worked out from the games. The totals that an earlier release stored
// are records of their own, in the library's formats.
import {
  createStatistics,
  mergeStatistics,
  parseStatistics,
  summarizePracticeStatistics,
  summarizeStatistics,
} from '@kit/bulls-solver/game';
import type { DailyResult, Game, Statistics, StatisticsSummary } from '@kit/bulls-solver/game';
import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { collection } from '../../store/browser.js';
import { formatSetup } from '../setup.js';
import { daysAgo, today } from './clock.js';
import type { Session } from './session.js';

export interface Results {
  readonly days: ReadonlySignal<Statistics['days']>;
  readonly daily: ReadonlySignal<StatisticsSummary>;
  readonly practice: ReadonlySignal<ReturnType<typeof summarizePracticeStatistics>>;
}

const schema = v.pipe(v.string(), v.transform<string, Statistics>(parseStatistics));

function resultOf({ status, history, hints }: Game): DailyResult {
  return { won: status === 'won', guesses: history.length, hints: hints.reduce((a, b) => a + b) };
}

/**
 * Release 1.1 kept only totals, which name no browser. They only grew, so totals that others contain,
 * with each daily result and each number of guesses, are taken for an earlier copy of those.
 */
function isEarlierCopy(one: Statistics, other: Statistics): boolean {
  const [own, others] = [one, other].map((all) => Object.values(all.practice));
  const isWithin = own.every((a) =>
    others.some((b) => a.guesses === b.guesses && a.count <= b.count),
  );
  const hasDays = Object.entries(one.days).every(
    ([date, { guesses }]) => date in other.days && other.days[date].guesses === guesses,
  );
  const [played, otherPlayed] = [one, other].map((all) => summarizePracticeStatistics(all).played);
  return isWithin && hasDays && played < otherPlayed;
}

export function followResults(daily: Session, practice: Session): Results {
  const [oldDays, oldPractice] = ['statistics', 'practice/statistics'].map((name) =>
    collection({ name: `bulls/${formatSetup(daily.setup)}/${name}`, schema }),
  );
  function withOldTotals(played: Partial<Statistics>): Statistics {
    // Practice totals have the key of the daily results that came with them.
    const totals = oldPractice.all.value
      .flatMap(({ key }) => oldPractice.versions(key))
      .map(({ key, data }) => ({ ...data, days: oldDays.get(key)?.data.days ?? {} }));
    return totals
      .filter((one) => !totals.some((other) => isEarlierCopy(one, other)))
      .concat(oldDays.all.value.map(({ data }) => data))
      .reduce(mergeStatistics, { ...createStatistics(), ...played });
  }

  const dailyStatistics = computed(() => {
    const { collection: games } = daily.games;
    // An earlier puzzle that was left after a guess counts as lost, until it is won.
    const isLeft = (date: string, { history }: Game): boolean =>
      date < today.value && date !== daily.key && history.length > 0;
    const played = games.all.value
      .flatMap(({ key }) => games.versions(key))
      .filter(({ key, data, isResult }) => isResult || isLeft(key, data.game))
      .map(({ key, data }) => [key, resultOf(data.game)] as const)
      // Where two browsers differ about a day, the win counts.
      .sort(([, a], [, b]) => Number(a.won) - Number(b.won));
    return withOldTotals({ days: Object.fromEntries(played) });
  });
  const days = computed(() => dailyStatistics.value.days);

  return {
    days,
    daily: computed(() => {
      // While yesterday's puzzle can still be won, the streak stands as it did yesterday.
      const isLate = daily.isPlaying && daily.key === daysAgo(1) && !(today.value in days.value);
      return summarizeStatistics(dailyStatistics.value, isLate ? daily.key : today.value);
    }),
    practice: computed(() => {
      const played = practice.games.all
        .filter(({ isResult, data }) => isResult && !data.isInTotals)
        .map(({ key, data }) => [key, { ...resultOf(data.game), count: 1 }] as const);
      return summarizePracticeStatistics(withOldTotals({ practice: Object.fromEntries(played) }));
    }),
  };
}
