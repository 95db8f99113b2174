// Reads a draft as settings, and says what is wrong with it.
import { IslandError, mergeSettings, settingWarnings } from '@kit/island-sim';
import type { ErrorPlace, IslandConfig, IslandSettings } from '@kit/island-sim';
import { parseConfig, parseSetting } from '@kit/island-sim/config';
import { describeError } from '../../shell/notices.js';
import { checkSettings } from '../run/limits.js';
import { speciesOf, type Draft } from './draft.js';
import { inFormTerms } from './labels.js';

export interface Verdict {
  readonly config?: IslandConfig;
  readonly problem?: string;
  readonly warning?: string;
  /** The setting or the line that the problem or the warning is about. */
  readonly place: ErrorPlace;
}

function readField(path: string, typed: string): IslandSettings {
  if (typed === '' && path === 'seed') return { seed: null };
  if (typed === '' && /^stop\.ticks$|\.startTotal$/.test(path)) return parseSetting(`${path}=null`);
  if (typed === '' && path.includes('.eatsPercent.')) return parseSetting(`${path}=0`);
  return parseSetting(`${path}=${typed}`);
}

function settingsOf(draft: Draft): IslandSettings {
  const { base, edits, text } = draft;
  if (text !== null) return parseConfig(text, speciesOf(draft));
  const changes = Object.entries(edits).map(([path, typed]) => readField(path, typed.trim()));
  return mergeSettings(base, ...changes);
}

export function refuse(draft: Draft, error: unknown): Verdict {
  const problem = describeError(error);
  const place = error instanceof IslandError ? error.place : {};
  return { problem: draft.text === null ? inFormTerms(problem) : problem, place };
}

export function judge(draft: Draft): Verdict {
  try {
    let settings: IslandSettings = {};
    const config = checkSettings(() => (settings = settingsOf(draft)), speciesOf(draft));
    const isForm = draft.text === null;
    const found = settingWarnings(settings, speciesOf(draft)).find(
      ({ path }) => !isForm || path in draft.edits,
    );
    if (!found) return { config, place: {} };
    const { message, path } = found;
    return { config, warning: isForm ? inFormTerms(message) : message, place: { path } };
  } catch (error) {
    return refuse(draft, error);
  }
}
