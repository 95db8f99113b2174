import { createGame, formatGame } from '@kit/bulls-solver/game';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeSite, phone } from '../../playground/test/site.js';

const GAME_KEY = 'banteng-dan-sapi/game';
const secretOf = (date) => createGame({ date, seed: 'banteng-dan-sapi' }).secret;
const secret = secretOf('2027-01-01');
/** Two bulls and two cows. */
const nearMiss = secret.slice(0, 2) + secret[3] + secret[2];
/** Nothing. */
const miss = [...'0123456789']
  .filter((digit) => !secret.includes(digit))
  .slice(0, 4)
  .join('');

const textOf = (page, selector) => page.innerText(selector);
const itemsOf = (page, selector) => page.locator(`${selector} li`).allTextContents();

async function guess(page, ...codes) {
  for (const code of codes) {
    await page.fill('#guess', code);
    await page.press('#guess', 'Enter');
  }
}

async function reloadOn(page, date) {
  await page.clock.setFixedTime(`${date}T00:30+07:00`);
  await page.reload();
}

function playThePage(open) {
  async function start() {
    const page = await open('', { viewport: phone, timezoneId: 'Asia/Jakarta' });
    await page.evaluate('localStorage.clear()');
    await reloadOn(page, '2027-01-01');
    return page;
  }

  it('plays a daily to its review, in Indonesian', async () => {
    const page = await start();
    expect(await textOf(page, '#date')).toBe('1 Januari 2027');
    await guess(page, nearMiss, miss, secret);
    expect(await itemsOf(page, '#turns')).toEqual([
      `${nearMiss}2 banteng 2 sapi`,
      `${miss}0 banteng 0 sapi`,
      `${secret}4 banteng 0 sapi`,
    ]);
    expect(await textOf(page, '#status')).toBe(`Terpecahkan dalam 3 tebakan. Kodenya ${secret}.`);
    const [first, second] = await itemsOf(page, '#review');
    expect(first).toContain('Langkah terbaik.\nBeruntung: tersisa 6, padahal rata-rata 931,4.');
    expect(second).toContain('akan mendapat 0 banteng 0 sapi, bukan 2 banteng 2 sapi.');
    expect(await textOf(page, '#share')).toBe(
      'Banteng dan Sapi · 2027-01-01\nTerpecahkan dalam 3 tebakan\n🟠🟠⭕⭕\n➖➖➖➖\n🟠🟠🟠🟠',
    );
  });

  it('refuses a bad guess as it is typed, and at no cost', async () => {
    const page = await start();
    await page.fill('#guess', '11');
    expect(await textOf(page, '#problem')).toBe('Angka 1 sudah dipakai.');
    await guess(page, '123');
    expect(await textOf(page, '#problem')).toBe('Tebakan "123" berisi 3 angka, seharusnya 4.');
    await guess(page, miss, miss);
    expect(await textOf(page, '#problem')).toBe('Tebakan itu sudah dicoba.');
    expect(await textOf(page, '#status')).toBe('Tebakan ke-2 dari 8');
  });

  it('keeps notes and hints over a reload, and checks the notes', async () => {
    const page = await start();
    await guess(page, miss);
    await page.click(`#notes :text("${miss[0]}")`);
    await page.dblclick(`#notes :text("${miss[1]}")`);
    await page.click(`#notes :text("${miss[2]}")`, { clickCount: 3 });
    await page.dblclick('#hint');
    await page.reload();
    await page.click('#check');
    expect(await itemsOf(page, '#hints')).toEqual([
      'Ada 360 kode yang cocok dengan semua jawaban.',
    ]);
    expect(await itemsOf(page, '#verdicts')).toEqual([
      `Benar: ${miss[0]} tidak ada dalam kode.`,
      `Catatan “${miss[1]} ada dalam kode” bertentangan dengan jawaban.`,
    ]);
  });

  it('keeps the streak through a game that passes midnight, and ends it on a loss', async () => {
    const page = await start();
    await guess(page, miss);
    await reloadOn(page, '2027-01-02');
    await guess(page, secret);
    await page.click('#next');
    await guess(page, secretOf('2027-01-02'));
    await page.reload();
    expect(await textOf(page, '#streak')).toBe('2 hari beruntun · menang 2 dari 2');
    expect(await page.isVisible('#next')).toBe(false);

    await reloadOn(page, '2027-01-03');
    const misses = ['0123', '1234', '2345', '3456', '4567', '5678', '6789', '7890'];
    await guess(page, ...misses);
    expect(await textOf(page, '#status')).toContain('Kesempatan menebak habis');
    expect(await textOf(page, '#streak')).toBe('0 hari beruntun · menang 2 dari 3');
  });

  it("shows the streak during yesterday's game, and offers today's beside any old one", async () => {
    const page = await start();
    await guess(page, secret);
    await reloadOn(page, '2027-01-02');
    await guess(page, secret);
    await reloadOn(page, '2027-01-03');
    expect(await textOf(page, '#streak')).toMatch(/^1 hari/);
    await reloadOn(page, '2027-01-10');
    expect(await textOf(page, '#streak')).toMatch(/^0 hari/);
    await page.click('#next');
    expect(await textOf(page, '#date')).toBe('10 Januari 2027');
  });

  it('follows a guess made in another tab', async () => {
    const page = await start();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await guess(other, miss);
    await page.waitForSelector('#turns li');
    await guess(page, nearMiss);
    await expect.poll(() => itemsOf(other, '#turns'), { timeout: 10_000 }).toHaveLength(2);
  });

  it('plays on beside a save that it cannot read, and leaves that alone', async () => {
    const newer = formatGame(createGame()).replace('"version":2', '"version":9');
    const page = await open('', { storage: { [GAME_KEY]: newer } });
    await guess(page, '0123');
    expect(await textOf(page, '#warning')).toBe(
      'Data tersimpan: Versi 9 memerlukan aplikasi yang lebih baru. Permainan ini tidak akan disimpan.',
    );
    expect(await itemsOf(page, '#turns')).toHaveLength(1);
    expect(await page.evaluate(`localStorage.getItem('${GAME_KEY}')`)).toBe(newer);
  });
}

describeSite('a daily game of your own', playThePage, join(import.meta.dirname, '../dist'));
