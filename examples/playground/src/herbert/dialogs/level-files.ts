// What the page knows of level files beyond what the package reads and writes.
import {
  formatLevel,
  HerbertError,
  parseLevel,
  type Level,
  type LevelFormat,
} from '@kit/herbert-grid';
import { describeError } from '../../shell/notices.js';
import { DEFAULT_POINTS } from '../state/grids.js';
import { FORMAT_NAMES } from '../wording.js';

/** The only size of grid on Herbert Online Judge. */
const HOJ_SIDE = 25;

export interface Reading {
  readonly level: Level;
  readonly warnings: readonly string[];
  readonly isHoj: boolean;
}

interface Refusal {
  readonly error: string;
  readonly isAmbiguous: boolean;
}

/** Only HOJ's files end in a row and then one bare number. */
function looksLikeHoj(text: string): boolean {
  return /[.o*xu]\s+\d+[\s`]*$/.test(text.slice(-200));
}

export function readLevelFile(text: string, format: LevelFormat | undefined): Reading | Refusal {
  const warnings: string[] = [];
  try {
    const level = parseLevel(text, { format, onWarning: (warning) => warnings.push(warning) });
    return { level, warnings, isHoj: format === 'hoj' || looksLikeHoj(text) };
  } catch (error) {
    const isAmbiguous = error instanceof HerbertError && error.code === 'ambiguous-format';
    return { error: describeError(error), isAmbiguous };
  }
}

/** What a level's file would lose, or what the format's own site would not take. */
export function exportWarnings(level: Level, format: LevelFormat): string[] {
  const { width, height, byteLimit, points } = level;
  const warnings = [];
  if (format === 'hoj' && (width !== HOJ_SIDE || height !== HOJ_SIDE)) {
    warnings.push(
      `HOJ takes only grids of ${HOJ_SIDE} by ${HOJ_SIDE}, and this one is ${width} by ${height}.`,
    );
  }
  if (format === 'hoj' && byteLimit === null) {
    warnings.push('HOJ needs a byte limit, and this level has none.');
  }
  const written = parseLevel(formatLevel(level, { format }), { format });
  if ((written.points ?? DEFAULT_POINTS) !== (points ?? DEFAULT_POINTS)) {
    warnings.push(`This ${FORMAT_NAMES[format]} file has no place for the level’s points.`);
  }
  return warnings;
}
