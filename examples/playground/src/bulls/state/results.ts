// Streaks and statistics, worked out from the games. The totals that an earlier release stored
// are records of their own, in the library's formats.
import {
  createStatistics,
  parsePracticeStatistics,
  parseStatistics,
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
  readonly practice: ReadonlySignal<
    Pick<StatisticsSummary, 'played' | 'won' | 'mean' | 'histogram'>
  >;
}

function resultOf({ status, history, hints }: Game): DailyResult {
  return { won: status === 'won', guesses: history.length, hints: hints.reduce((a, b) => a + b) };
}

export function followResults(daily: Session, practice: Session): Results {
  function totals<T>(name: string, parse: (text: string) => T): () => T[] {
    const schema = v.pipe(v.string(), v.transform(parse));
    const { all } = collection({ name: `bulls/${formatSetup(daily.setup)}/${name}`, schema });
    return () => all.value.map(({ data }) => data);
  }
  const oldDays = totals('statistics', (text) => parseStatistics(text).days);
  const oldPractice = totals('practice/statistics', (text) => parsePracticeStatistics(text));

  const days = computed(() => {
    const { collection: games } = daily.games;
    // An earlier puzzle that was left after a guess counts as lost, until it is won.
    const isLeft = (date: string, { history }: Game): boolean =>
      date < today.value && date !== daily.key && history.length > 0;
    const played = games.all.value
      .flatMap(({ key }) => games.versions(key))
      .filter(({ key, data, isResult }) => isResult || isLeft(key, data.game))
      .map(({ key, data }) => [key, resultOf(data.game)] as const);
    const results = [...oldDays().flatMap((each) => Object.entries(each)), ...played];
    // Where two browsers differ about a day, the win counts.
    return Object.fromEntries(results.sort(([, a], [, b]) => Number(a.won) - Number(b.won)));
  });

  return {
    days,
    daily: computed(() => {
      // While yesterday's puzzle can still be won, the streak stands as it did yesterday.
      const isLate = daily.isPlaying && daily.key === daysAgo(1) && !(today.value in days.value);
      const statistics = { ...createStatistics(), days: days.value };
      return summarizeStatistics(statistics, isLate ? daily.key : today.value);
    }),
    practice: computed(() => {
      const games = practice.games.all.filter(({ isResult, data }) => isResult && !data.isInTotals);
      const histogram: number[] = [];
      const add = (wins: number, index: number): void => {
        while (histogram.length <= index) histogram.push(0);
        histogram[index] += wins;
      };
      let lost = 0;
      for (const { wins, losses } of oldPractice()) {
        wins.forEach(add);
        lost += losses;
      }
      for (const { won, guesses } of games.map(({ data }) => resultOf(data.game))) {
        if (won) add(1, guesses - 1);
        else lost++;
      }
      const won = histogram.reduce((sum, wins) => sum + wins, 0);
      const guesses = histogram.reduce((sum, wins, index) => sum + wins * (index + 1), 0);
      return { played: won + lost, won, mean: won > 0 ? guesses / won : null, histogram };
    }),
  };
}
