import { createIsland, resolveConfig, restoreIsland, RunHistory } from '@kit/island-sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBuiltInSpecies } from '../scripts/built-in-species.js';
import { kindsOf, withDistinctHues } from '../src/island/kinds.js';
import { lessonIn, LESSONS } from '../src/island/lessons.js';
import { formatCheckpoint, parseCheckpoint } from '../src/island/run/checkpoint.js';
import { addDrought } from '../src/island/run/drought.js';
import { planFor } from '../src/island/run/plan.js';
import { textOf, validate } from '../src/island/settings/validate.js';
import { ignoredTraits, problemIn, standInsFor } from '../src/island/species/code.js';
import { classesIn, link, outline } from '../src/island/species/module.js';
import template from '../src/island/species/template.js?raw';
import { evaluate } from './fixtures/island-code.js';
import { fixture } from './fixtures/island-page.js';

const speciesIn = (source) => classesIn(evaluate(source));
const codeOf = (source) => outline(source, speciesIn(source));
const config = resolveConfig({ width: 4, height: 2, seed: 1 });

describe('droughts', () => {
  test('a short one does not end a longer one', async () => {
    const island = await createIsland({ config });
    for (const [tick, end] of [
      [22, 32],
      [27, 127],
      [30, 40],
    ]) {
      await island.run({ ticks: tick });
      const { scenario, rainTick } = addDrought(island, { tick, end });
      expect(rainTick).toBe(tick === 22 ? 32 : 127);
      await island.setScenario(scenario);
    }
    const rains = island.scenario.filter(({ label }) => label.includes('rain'));
    expect(rains.map(({ tick }) => tick)).toEqual([127]);
  });

  test('a cell is dry for just as long as any drought covers it', () => {
    const span = fc.record({
      x: fc.nat(1),
      y: fc.constant(0),
      width: fc.integer({ min: 1, max: 3 }),
      height: fc.constant(2),
    });
    const drought = fc.record({
      tick: fc.nat(8),
      ticks: fc.integer({ min: 1, max: 8 }),
      region: fc.option(span, { nil: undefined }),
    });
    const covers = ({ region }, x) => !region || (x >= region.x && x < region.x + region.width);
    const property = fc.property(fc.array(drought, { maxLength: 5 }), (drawn) => {
      const droughts = drawn.map((one) => ({ ...one, end: one.tick + one.ticks }));
      let scenario = [];
      for (const one of droughts.sort((a, b) => a.tick - b.tick)) {
        scenario = addDrought({ config, scenario }, one).scenario.toSorted(
          (a, b) => a.tick - b.tick,
        );
      }
      for (let now = 0; now < 17; now++) {
        for (let x = 0; x < 4; x++) {
          const last = scenario.findLast((entry) => entry.tick <= now && covers(entry, x));
          const isDry = droughts.some((one) => one.tick <= now && now < one.end && covers(one, x));
          expect(last?.set['plants.herb.growthPercent'] ?? 28).toBe(isDry ? 7 : 28);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('the form', () => {
  const draft = { base: config, edits: {}, text: null };

  test.each([
    [{ width: '15000' }, "“Width” × “Height” is 30,000 cells. This page's limit is 20,000"],
    [{ width: '200000' }, "“Width” × “Height” is too large. This page's limit is 20,000"],
    [{ width: 'wide' }, "“Width” must be a whole number from 1 up. This page's limit is 20,000"],
    [{ width: '9000', 'species.mouse.startPerCell': '200' }, '“Height” or a “Start per cell”'],
    [
      { 'species.wolf.startPerCell': '99' },
      '“Start per cell” of the wolf is 99, above its “Max per cell”',
    ],
    [{ 'terrain.forestPercent': '20' }, '“Forest %” does nothing while “Generate terrain” is off.'],
    [
      { width: '2' },
      'Tick 5 (wolves) lies outside this “Width” and “Height”. Change that, or untick',
    ],
  ])('names its own fields for %j', (edits, message) => {
    const region = { x: 3, y: 0, width: 1, height: 1 };
    const scenario = [{ tick: 5, region, add: { wolf: 1 }, label: 'wolves' }];
    expect(validate({ ...draft, edits }, scenario).message).toContain(message);
  });

  test.each([
    ['# Why\nwidth: 5 # narrow\n', /^# Why\nwidth: 9 # narrow\n$/],
    ['{ "Width": 5 } // narrow', /^# narrow\n[^]*\nwidth: 9\n/],
  ])('keeps the comments of %j', (source, edited) => {
    const typed = { ...draft, base: resolveConfig(), source, edits: { width: '9' } };
    expect(textOf(typed, validate(typed).config)).toMatch(edited);
  });

  test('leaves out the traits that the code of a species does not read', () => {
    const ignored = ignoredTraits(codeOf(lessonIn('wolf-sheep').source), 'wolf');
    expect(ignored).toEqual(expect.arrayContaining(['litterSize', 'crowdPerCell', 'movePercent']));
    expect(ignored).not.toContain('breedPercent');
    expect(ignoredTraits(codeOf(template), 'panda')).toEqual([]);
  });
});

describe('the code of a species', () => {
  test('copies of the 15 built-in species give the run that the originals give', async () => {
    const species = Object.values(await readBuiltInSpecies()).flatMap(speciesIn);
    expect(species).toHaveLength(15);
    const [copied, original] = await Promise.all(
      [species, []].map(async (own) =>
        (await createIsland({ config, species: own })).run({ ticks: 20 }),
      ),
    );
    expect(copied.stats).toEqual(original.stats);
  });

  test.each([
    ['speed: 3,', 'speed: 3,,', 'Unexpected token'],
    ['speed: 3,', 'speed: -3,', 'species.tiger.speed must be'],
    ['deer: 30', 'dear: 30', 'eatsPercent.dear is not a setting'],
    ['chooseDirection(turn) {', 'chooseDirecton(turn) {', 'Did you mean "chooseDirection"?'],
    ['Carnivore, ', 'Carnivor, ', 'has no Carnivor'],
    ["'@kit/island-sim'", "'./other.js'", "only '@kit/island-sim' can be imported"],
  ])('%s typed as %s is reported at its line', (right, wrong, message) => {
    const source = template.replace(right, wrong);
    const line = source.split('\n').findIndex((text) => text.includes(wrong)) + 1;
    let problem;
    try {
      link(source, 'library');
      speciesIn(source);
    } catch (error) {
      problem = problemIn(source, error);
    }
    expect(problem).toEqual({ line, message: expect.stringContaining(message) });
  });

  test("Run keeps the form's settings, but not over a change in the code", () => {
    const code = codeOf(template);
    const species = { panda: { speed: 2, litterSize: 7 }, wolf: { eatsPercent: { tiger: 5 } } };
    const settings = { width: 4, stop: { when: 'tiger' }, species };
    const world = {
      code,
      config: resolveConfig(settings, standInsFor(code)),
      seed: 'a',
      scenario: [],
    };
    const next = codeOf(template.replace('speed: 1', 'speed: 4').split('export class Tiger')[0]);
    const planned = resolveConfig(planFor(world, next).config, standInsFor(next));
    expect(planned).toMatchObject({
      width: 4,
      seed: 'a',
      species: { panda: { speed: 4, litterSize: 7 } },
    });
    expect(JSON.stringify(planned)).not.toContain('tiger');
  });

  test('a history in which nobody has a measure is kept', async () => {
    const species = speciesIn(template);
    const island = await createIsland({
      species,
      config: { width: 1, height: 1, species: { panda: { startTotal: 0 } } },
    });
    const history = new RunHistory(island.stats);
    const saved = parseCheckpoint(await formatCheckpoint(island, history, { name: '' }));
    expect(new RunHistory(island.stats, saved.history).lines(['panda.age'])).toEqual([[0], [NaN]]);
  });

  test('a run of Wolf Sheep Predation from release 1.1 goes on, and its sheep feed', async () => {
    const { snapshot, source } = parseCheckpoint(fixture('island-wolf-sheep-2.island'));
    const island = await restoreIsland(snapshot, { species: speciesIn(source) });
    await island.keepAccounts(['sheep']);
    await island.run({ ticks: 20 });
    expect((await island.why('sheep')).foodKg.grass).toBeGreaterThan(island.stats.tick);
  });
});

test.each(LESSONS.slice(0, 2))('the lines of $title differ in hue', ({ plot }) => {
  const kinds = withDistinctHues(kindsOf(config).filter(({ name }) => plot.includes(name)));
  const hues = kinds.map(({ hue }) => hue).sort((a, b) => a - b);
  expect(Math.min(...hues.slice(1).map((hue, i) => hue - hues[i]))).toBeGreaterThanOrEqual(45);
});
