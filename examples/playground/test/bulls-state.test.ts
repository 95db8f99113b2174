import { giveUp } from '@kit/bulls-solver/game';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { migrate } from '../src/store/migrate.js';
import { CLASSIC, dailyAfter, gameAfter, readSample, SECRETS } from './bulls-page.js';
import { startBrowser } from './page-state.js';

function setDay(day) {
  vi.setSystemTime(new Date(2027, 2, day, 12));
  vi.advanceTimersByTime(1000);
}

async function openPage(browser) {
  const tab = await browser.openTab('bulls/state/current', 'bulls/state/link');
  return { ...tab, ...tab.sessions.value };
}

function play(session, ...guesses) {
  for (const guess of guesses) {
    session.fill(guess);
    session.submit();
  }
}

const guessesOf = ({ game }) => game.history.map(({ guess }) => guess);
const link = (seed) => `#mode=practice&rules=4-of-10-digits&seed=${seed}&v=1`;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval'] });
  setDay(10);
});
afterEach(() => vi.useRealTimers());

describe('the daily puzzle, as the date changes', () => {
  test('midnight takes neither the puzzle nor the streak, nor a late result', async () => {
    const browser = await startBrowser();
    const { daily, results } = await openPage(browser);
    play(daily, SECRETS[0]);
    setDay(11);
    expect([daily.key, daily.game.status]).toEqual(['2027-03-10', 'won']);
    daily.showDaily('2027-03-11');
    play(daily, '0123');
    setDay(12);
    expect(results.daily.value.streak).toBe(1);
    play(daily, SECRETS[1]);

    const reloaded = await openPage(browser);
    expect(guessesOf(reloaded.daily)).toEqual(['0123', SECRETS[1]]);
    reloaded.daily.showDaily('2027-03-12');
    expect([reloaded.daily.key, reloaded.results.daily.value.streak]).toEqual(['2027-03-12', 2]);
  });

  test('a visit on the next day opens its puzzle, and a clock set back shows a win as won', async () => {
    const browser = await startBrowser();
    play((await openPage(browser)).daily, SECRETS[0]);
    setDay(11);
    play((await openPage(browser)).daily, '0123', SECRETS[1]);
    setDay(10);
    const { daily, results } = await openPage(browser);
    expect([guessesOf(daily), results.daily.value.streak]).toEqual([[SECRETS[0]], 2]);
  });

  test('a puzzle that is left counts as lost, until it is won', async () => {
    const { daily, results } = await openPage(await startBrowser(dailyAfter(9)));
    setDay(12);
    daily.showDaily('2027-03-12');
    expect(results.days.value).toEqual({ '2027-03-10': { won: false, guesses: 9, hints: 0 } });
    daily.showDaily('2027-03-10');
    play(daily, SECRETS[0]);
    expect(results.days.value).toEqual({ '2027-03-10': { won: true, guesses: 10, hints: 0 } });
  });

  test('a tab that missed the end of a game cannot take its result away', async () => {
    const browser = await startBrowser();
    const [first, second] = [await openPage(browser), await openPage(browser)];
    play(first.daily, SECRETS[0]);
    play(second.daily, '0123', '4567');
    const { daily, results } = await openPage(browser);
    expect([guessesOf(daily), results.daily.value.streak]).toEqual([[SECRETS[0]], 1]);
  });
});

describe('other games', () => {
  test('taking back New game loses neither game, and a game counts once', async () => {
    const old = { [`${CLASSIC}/practice`]: gameAfter({ secret: '4271' }, []) };
    const { practice, daily, results, offers } = await openPage(await startBrowser(old));
    play(practice, '0123', '4271');
    practice.restart('New game', { secret: '9876' });
    play(practice, '0123', '4567');
    play(daily, '0123');
    offers.at(-1).takeBack();
    expect(practice.games.all.map(({ data }) => guessesOf(data))).toEqual([
      ['0123', '4271'],
      ['0123', '4567'],
    ]);
    expect(guessesOf(daily)).toEqual(['0123']);
    expect(results.practice.value).toMatchObject({ played: 1, mean: 2 });
  });

  test('one practice win imported to three makes four, and looking saves nothing', async () => {
    const totals = (wins) =>
      JSON.stringify({ format: 'kit/bulls-practice', version: 1, wins, losses: 0, last: '' });
    const here = await openPage(
      await startBrowser({
        [`${CLASSIC}/practice/statistics`]: totals([1, 2]),
        [`${CLASSIC}/practice`]: gameAfter({ secret: '4271' }, ['4271']),
      }),
    );
    const there = await openPage(await startBrowser());
    expect([there.duel.duel.status, await there.store.export()]).toEqual(['playing', []]);
    play(there.practice, there.practice.game.secret);
    there.practice.restart('New game');
    there.practice.update(giveUp);
    await here.store.import(await there.store.export());
    expect(here.results.practice.value).toMatchObject({ played: 5, won: 4, histogram: [2, 2] });
  });

  const released = (wins, ...dates) => {
    const days = dates.map((date) => [date, { won: true, guesses: 4, hints: 0 }]);
    const practice = { format: 'kit/bulls-practice', wins, losses: 1, last: wins.join() };
    const daily = { format: 'kit/bulls-statistics', days: Object.fromEntries(days) };
    return {
      [`${CLASSIC}/practice/statistics`]: JSON.stringify({ ...practice, version: 1 }),
      [`${CLASSIC}/statistics`]: JSON.stringify({ ...daily, version: 1 }),
    };
  };
  test.each([
    ['this browser', released([1, 2], '2027-03-01'), 4],
    ['this browser, before it played on', released([1, 1]), 4],
    ['a copy that played on', released([1, 2, 3], '2027-03-01', '2027-03-02'), 7],
    ['a browser with other games', released([0, 0, 1]), 6],
    ['a browser with other days', released([1], '2027-02-01'), 6],
  ])('release 1.1’s totals from %s count once, however often imported', async (_, file, played) => {
    const { store, results } = await openPage(await startBrowser(released([1, 2], '2027-03-01')));
    for (const time of [0, 1]) {
      await store.import(migrate(new Map(Object.entries(file)), time));
      expect(results.practice.value.played).toBe(played);
    }
  });

  test('a link deals its game, and a second time brings it back as it was left', async () => {
    const { practice, openLink, offers } = await openPage(await startBrowser());
    openLink(link('k3x9a0qe'));
    play(practice, '0123');
    practice.entry.type('7');
    openLink(link('otherone'));
    expect([guessesOf(practice), offers.length]).toEqual([[], 1]);
    openLink(link('k3x9a0qe'));
    expect([guessesOf(practice), practice.entry.places]).toEqual([['0123'], ['7', '', '', '']]);
  });

  test.each([
    ['#v=2&mode=daily', 'It has version 2'],
    ['#v=1&mode=practice&rules=4-of-10-digits', 'cut short'],
    ['#mode=daily&rules=4-of-10-digits&date=2027-02-31&v=1', 'date is damaged'],
    ['#mode=practice&rules=4-of-10-digits&seed=k3x9a0qe&v', 'cut short'],
    ['#v=1&mode=daily&rules=6-of-10-digits-repeats', 'no rules "6-of-10-digits-repeats"'],
    ['#v=1&mode=dodging&rules=4-of-10-digits&seed=%', 'seed is damaged'],
  ])('the link %s is refused with its cause', async (hash, cause) => {
    const { openLink } = await openPage(await startBrowser());
    expect(() => openLink(hash)).toThrow(cause);
  });

  test('damaged games are reported, and stay in the store', async () => {
    const { storage } = readSample(1);
    const damage = (key, from, to) => [key, storage[key].replace(from, to)];
    const browser = await startBrowser(
      Object.fromEntries([
        damage(`${CLASSIC}/daily`, '"cows":2', '"cows":3'),
        damage(`${CLASSIC}/statistics`, '"version":1', '"version":9'),
        damage(`${CLASSIC}/guesser`, '4567', '4467'),
        [`${CLASSIC}/practice`, storage[`${CLASSIC}/daily`]],
      ]),
    );
    const { daily, practice, guesser, results, store } = await openPage(browser);
    play(daily, SECRETS[0]);
    expect([results.daily.value.played, guessesOf(practice), guesser.round.history]).toEqual([
      1,
      [],
      [],
    ]);
    for (const cause of ['does not fit the secret', 'Version 9', 'repeats 4', 'another mode']) {
      expect(browser.problems.join()).toContain(cause);
    }
    expect(await store.export()).toHaveLength(5);
  });
});
