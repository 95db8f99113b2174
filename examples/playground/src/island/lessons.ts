// The island command's lessons, as the page opens them.
import index from '@kit/example-island/lessons/index.json';

const FOLDER = '../../../island/lessons';
const files = import.meta.glob<string>('../../../island/lessons/*/*.{yaml,js}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const LESSONS = index.map(({ species, ...about }) => ({
  ...about,
  island: files[`${FOLDER}/${about.folder}/island.yaml`],
  scenario: files[`${FOLDER}/${about.folder}/scenario.yaml`],
  source: species && files[`${FOLDER}/${about.folder}/${species}`],
}));

export type Lesson = (typeof LESSONS)[number];

export function lessonIn(folder: string | undefined): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.folder === folder);
}

/** Release 1.1 stored no code with a run of Wolf Sheep Predation, and had other settings for it. */
export const WOLF_SHEEP_1_1 = `${lessonIn('wolf-sheep')?.source ?? ''}
// This run began in release 1.1. Its settings burn no food, and its founders had no state yet.
const { causeOfDeath } = Walker.prototype;
Walker.prototype.causeOfDeath = function (turn) {
  if (!this.state) this.setUpFounder(turn);
  this.fullness = 0.5;
  return causeOfDeath.call(this);
};
`;

/** Whether the code is part of this site. */
export function isLessonSource(source: string): boolean {
  return source === WOLF_SHEEP_1_1 || LESSONS.some((lesson) => lesson.source === source);
}
