import { readFileSync } from 'node:fs';
import { createIsland } from '@kit/island-sim';
import { parseConfig, parseScenario } from '@kit/island-sim/config';
import { expect, test } from 'vitest';
import { lessons, sectionOf } from './lessons.js';

test.each(lessons)('$title starts, and its page has its plot and its answer', async (lesson) => {
  const url = (name) => new URL(`../lessons/${lesson.folder}/${name}`, import.meta.url);
  const species = lesson.species ? Object.values(await import(url(lesson.species).href)) : [];
  const config = parseConfig(readFileSync(url('island.yaml')), { species });
  const scenario = parseScenario(readFileSync(url('scenario.yaml')), { config, species });
  const { births } = await (await createIsland({ config, species, scenario })).step();
  expect(Math.max(...Object.values(births))).toBeGreaterThan(0);
  expect(sectionOf(lesson)).toContain(`--plot-only "${lesson.plot.join(',')}"`);
  expect(sectionOf(lesson).replace(/\s+/g, ' ')).toContain(`**Answer.** ${lesson.answer}`);
});
