import { createIsland, formatCsv, restoreIsland } from '@kit/island-sim';
import { expect, test } from 'vitest';
import { parseCheckpointV1 } from '../../src/island/run/checkpoint-v1.js';
import {
  button,
  checkpoint,
  digestOf,
  downloadOf,
  exported,
  load,
  openIsland,
  passes,
  radio,
  readChart,
  restsAt,
  runOf,
  tickOf,
} from '../fixtures/island-page.js';
import { breakWorkers, secondTab } from '../gestures.js';
import { describeSite, expectAccessible, phone } from '../site.js';

const picture = (page, selector) => page.locator(selector).innerHTML();
const patiently = (read) => expect.poll(read, { timeout: 30_000 });

describeSite('the Island page', (open) => {
  test('a first visit runs a full-size island on workers, and pauses it', async () => {
    const page = await open('island/', { reducedMotion: 'no-preference' });
    await passes(page, 1);
    await button(page, 'Pause').click();
    await page.locator('.digest').waitFor();
    expect(await page.locator('.heading').textContent()).toContain('Wild · 100 × 20 cells');
    expect(await page.locator('.transport').textContent()).toContain('15 of 15');
    expect(page.workers().length).toBeGreaterThanOrEqual(2);
    const tick = await tickOf(page);
    await button(page, 'Step').click();
    await restsAt(page, tick + 1);
  });

  test('workers give the digest, the CSV and the snapshot that Node gives', async () => {
    const page = await openIsland(open);
    await button(page, 'New island').click();
    await page.getByRole('radio', { name: /^Wild / }).check();
    const fields = { Seed: 'otter', Width: '12', Height: '7', 'Litter size': '3' };
    for (const [label, text] of Object.entries(fields)) {
      await page.getByLabel(label, { exact: true }).fill(text);
    }
    await button(page, 'Start').click();
    await restsAt(page, 0);
    await radio(page, 'Max').check();
    await button(page, 'Play').click();
    await passes(page, 20);
    await button(page, 'Pause').click();
    const digest = await digestOf(page);
    const tick = await tickOf(page);

    const config = { preset: 'wild', width: 12, height: 7, species: { wolf: { litterSize: 3 } } };
    const island = await createIsland({ config, seed: 'otter' });
    const rows = [island.stats];
    await island.run({ ticks: tick, onProgress: (stats) => rows.push(stats) });
    expect(digest).toBe(await island.digest());
    expect(String((await exported(page, 'CSV')).bytes)).toBe(formatCsv(rows));
    const saved = await downloadOf(page, 'Save');
    expect(saved.name).toBe(`custom-otter-tick-${tick}.island`);
    expect(await (await restoreIsland(saved.bytes)).digest()).toBe(digest);
  });

  test('the keyboard alone runs it, inspects a cell and changes the layer', async () => {
    const page = await openIsland(open);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByRole('application').focus();
    await press('ArrowRight', 'Shift+ArrowLeft', 'ArrowRight', 'ArrowUp', 's');
    await restsAt(page, 4);
    const island = await restoreIsland(parseCheckpointV1(checkpoint).snapshot);
    await island.step();
    const { animals, terrain } = await island.inspect(1, 1);
    await page.getByText(`Cell 1, 1: ${terrain}, ${animals.length} animals`).waitFor();
    const mice = animals.filter(({ species }) => species === 'mouse').length;
    expect(await page.getByRole('row', { name: 'Mouse' }).locator('td').first().textContent()).toBe(
      String(mice),
    );

    for (const [keys, part] of [
      [['+'], '.map'],
      [[...Array(5).fill('Tab'), 'ArrowRight'], '.map'],
      [['ArrowRight'], '.plot'],
    ]) {
      const before = await picture(page, part);
      await press(...keys);
      await patiently(async () => (await picture(page, part)) !== before).toBe(true);
    }
    await page.getByText('Wolf in a cell').waitFor();
    await expectAccessible(page);
    await press('Space');
    await passes(page, 4);
    await press('Space');
    await button(page, 'Play').waitFor();
  });

  test('on a phone, a tap chooses the cell under it and a drag moves the map', async () => {
    const page = await openIsland(open, { viewport: phone, hasTouch: true });
    const map = page.getByRole('application');
    const { width, height } = await map.boundingBox();
    await map.tap({ position: { x: width - 30, y: height / 2 - 10 } });
    await page.getByRole('heading', { name: 'Cell 5, 1' }).waitFor();
    await button(page, 'Let go of this cell').click();
    await page.getByText('Look inside a cell').waitFor();
    await button(page, 'Zoom in').click();
    await map.dragTo(map, { sourcePosition: { x: 20, y: 20 }, targetPosition: { x: 300, y: 250 } });
    await map.tap({ position: { x: 40, y: 40 } });
    await page.getByRole('heading', { name: 'Cell 0, 0' }).waitFor();
  });

  test('a snapshot loads, a damaged one is refused, and seeds and names stay text', async () => {
    const page = await openIsland(open);
    const before = await digestOf(page);
    const seed = '<img src=x onerror=alert(1)>'.repeat(4);
    const island = await createIsland({
      config: { width: 3, height: 2, stop: { ticks: 5 } },
      seed,
    });
    await island.run();
    const snapshot = await island.snapshot();
    await load(page, '<b>cut.island', snapshot.slice(0, -9));
    expect(await page.getByRole('alert').textContent()).toMatch(/<b>cut\.island.*checksum/);
    expect(await digestOf(page)).toBe(before);

    await load(page, 'whole.island', snapshot);
    await restsAt(page, 5);
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await digestOf(page)).toBe(await island.digest());
    expect(await page.locator('.heading code').textContent()).toBe(seed);
    await page.setViewportSize(phone);
    await patiently(() => page.evaluate('document.documentElement.scrollWidth')).toBe(phone.width);
    await button(page, 'Play').click();
    await passes(page, 5);
    await button(page, 'Runs').click();
    await button(page, 'Open My island').click();
    await page.getByText('seed fixture').waitFor();
    expect(await digestOf(page)).toBe(before);
  });

  test('the labels of the chart cannot be taken for data, and keys read its past', async () => {
    const page = await openIsland(open);
    const island = await restoreIsland(parseCheckpointV1(checkpoint).snapshot);
    expect(await readChart(page, 'End')).toContain(`Wolf ${island.stats.population.wolf},`);
    expect(await readChart(page, 'ArrowLeft')).toMatch(/^Tick 2: /);
    expect(await readChart(page, 'Home')).toMatch(/^Tick 0: /);
    // The axis goes to tick 40 and the run to 3, so the lines end there and the labels stand apart.
    const [axis, lines, label] = await Promise.all(
      ['.amount line', '.lines', '.end'].map((part) =>
        page
          .locator(`.plot ${part}`)
          .first()
          .evaluate((shape) => shape.getBoundingClientRect().toJSON()),
      ),
    );
    expect(lines.width / axis.width).toBeCloseTo(3 / 40, 2);
    expect(label.left).toBeGreaterThan(axis.right);
  });

  test('keys read a long run tick by tick, and it is kept if the workers cannot start', async () => {
    const page = await openIsland(open, await runOf({ width: 1, height: 1 }, { ticks: 2000 }));
    for (const [key, tick] of [
      ['Home', 0],
      ['ArrowRight', 1],
      ['PageUp', 11],
      ['ArrowLeft', 10],
    ]) {
      expect(await readChart(page, key)).toMatch(`Tick ${tick}: `);
    }

    const other = await secondTab(page);
    await breakWorkers(other);
    await other.reload();
    await other.getByText('The island could not be woken').waitFor();
    expect(await other.getByRole('alert').textContent()).toMatch(/The island stopped.*worker/i);
    await page.reload();
    await restsAt(page, 2000);
  });
});
