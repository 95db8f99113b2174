// The island command's lessons, as the page opens them.
import droughtIsland from '@kit/example-island/lessons/drought/island.yaml?raw';
import droughtScenario from '@kit/example-island/lessons/drought/scenario.yaml?raw';
import index from '@kit/example-island/lessons/index.json';
import wolfSheepIsland from '@kit/example-island/lessons/wolf-sheep/island.yaml?raw';
import wolfSheepScenario from '@kit/example-island/lessons/wolf-sheep/scenario.yaml?raw';
import { Grass, Sheep, Wolf } from '@kit/example-island/lessons/wolf-sheep/species.js';
import wolvesIsland from '@kit/example-island/lessons/wolves/island.yaml?raw';
import wolvesScenario from '@kit/example-island/lessons/wolves/scenario.yaml?raw';
import type { SpeciesOptions } from '@kit/island-sim';

interface Files extends SpeciesOptions {
  readonly island: string;
  readonly scenario: string;
}

export interface Lesson extends Files {
  readonly folder: string;
  readonly title: string;
  readonly question: string;
  /** The lines to chart. */
  readonly plot: string[];
}

const FILES: Readonly<Record<string, Files>> = {
  wolves: { island: wolvesIsland, scenario: wolvesScenario },
  drought: { island: droughtIsland, scenario: droughtScenario },
  'wolf-sheep': {
    island: wolfSheepIsland,
    scenario: wolfSheepScenario,
    species: [Grass, Sheep, Wolf],
  },
};

export const LESSONS: readonly Lesson[] = index
  .filter(({ folder }) => folder in FILES)
  .map(({ folder, title, question, plot }) => ({
    folder,
    title,
    question,
    plot,
    ...FILES[folder],
  }));

export function lessonIn(folder: string | undefined): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.folder === folder);
}
