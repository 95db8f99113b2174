import {
  createMessage,
  type HerbertMessage,
  type MessageKey,
  type ValuesOf,
} from '../messages/messages.js';
import type { Line } from './lines.js';

/**
 * What `parseLevel` let pass. `extra-cell`: a row's extra floor cell is left out. `doubtful-title`: a
 * line that is read as prose could be a row. `text-left-out`: the level does not keep all of the prose.
 */
export type LevelWarning = HerbertMessage & {
  readonly code: 'extra-cell' | 'doubtful-title' | 'text-left-out';
  /** Where in the text, counted from 1. */
  readonly place: { readonly line: number; readonly column: number };
};

export type Warn = (warning: LevelWarning) => void;

export function warningAt<Key extends MessageKey>(
  { line, column }: Line,
  code: LevelWarning['code'],
  key: Key,
  values: ValuesOf<Key>,
): LevelWarning {
  return { code, ...createMessage(key, values), place: { line, column } };
}
