// What a tab can carry. It is less than the library's limits, because the page draws the island
// and keeps a copy as it runs.
import {
  countStartingAnimals,
  englishMessages,
  formatMessage,
  IslandError,
  resolveConfig,
} from '@kit/island-sim';
import type { IslandConfig, IslandMessages, IslandSettings, SpeciesOptions } from '@kit/island-sim';
import { formatNumber } from '../../shell/words.js';

export const PAGE_LIMITS = { cells: 20_000, animals: 2_000_000, fileMegabytes: 40 } as const;

const ADVICE = 'The island command runs larger ones.';
const CELLS = `This page's limit is ${formatNumber(PAGE_LIMITS.cells)} cells. ${ADVICE}`;
const ANIMALS = `Lower width, height or a startPerCell. This page's limit is ${formatNumber(PAGE_LIMITS.animals)} animals. ${ADVICE}`;

export function checkCells({ width, height }: IslandConfig): void {
  if (width * height <= PAGE_LIMITS.cells) return;
  const message = `width × height is ${formatNumber(width * height)} cells. ${CELLS}`;
  throw new IslandError('too-large', message, { path: width > height ? 'width' : 'height' });
}

/** Puts the page's limits in the place of the library's, which would only lead to a second error. */
const PAGE_MESSAGES: IslandMessages = {
  'out-of-range': (values) =>
    values.path === 'width' || values.path === 'height'
      ? `${values.path} must be a whole number from 1 up. ${CELLS}`
      : englishMessages['out-of-range'](values),
  'too-many-cells': () => `width × height is too large. ${CELLS}`,
  'too-many-founders': () => `Too many animals would start. ${ANIMALS}`,
};

function inPageTerms(error: unknown): unknown {
  if (!(error instanceof IslandError)) return error;
  const message = formatMessage(error, PAGE_MESSAGES);
  return new IslandError(error.code, { ...error.toJSON(), message }, error.place);
}

/** The complete settings. Throws if `read` does, or if they are wrong or too large for the page. */
export function checkSettings(read: () => IslandSettings, options: SpeciesOptions): IslandConfig {
  let config;
  try {
    config = resolveConfig(read(), options);
  } catch (error) {
    throw inPageTerms(error);
  }
  checkCells(config);
  const animals = countStartingAnimals(config);
  if (animals <= PAGE_LIMITS.animals) return config;
  throw new Error(`${formatNumber(animals)} animals would start. ${ANIMALS}`);
}
