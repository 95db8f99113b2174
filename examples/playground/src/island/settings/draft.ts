// The settings that the user is preparing. They are kept, as typed, until an island starts.
import { IslandError, mergeSettings, resolveConfig } from '@kit/island-sim';
import type { IslandConfig, IslandSettings } from '@kit/island-sim';
import { parseConfig, parseSetting } from '@kit/island-sim/config';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { describeError } from '../../shell/notices.js';
import { stored } from '../../shell/storage.js';
import { checkSettings } from '../run/launch.js';

export interface Draft {
  /** What the form starts from. */
  readonly base: IslandConfig;
  /** The fields that the user changed, by the setting's path. */
  readonly edits: Readonly<Record<string, string>>;
  /** While it is not null, the user is editing YAML, and that alone counts. */
  readonly text: string | null;
}

const config = v.pipe(
  v.looseObject({}),
  v.transform((settings) => resolveConfig(settings)),
);

export const savedDraft = stored<Draft | null>({
  key: 'kit/island-draft',
  label: 'settings for a new island',
  codec: versioned(
    'kit/island-draft',
    1,
    v.nullable(
      v.object({
        base: config,
        edits: v.record(v.string(), v.string()),
        text: v.nullable(v.string()),
      }),
    ),
  ),
  initial: null,
});

export function draftFrom(base: IslandConfig): Draft {
  return { base, edits: {}, text: null };
}

/** What a field shows. */
export function fieldText({ base, edits }: Draft, path: string): string {
  if (Object.hasOwn(edits, path)) return edits[path];
  const value = path
    .split('.')
    .reduce<unknown>((group, key) => (group as Record<string, unknown>)[key], base);
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}

function settingsOf({ base, edits, text }: Draft): IslandSettings {
  if (text !== null) return parseConfig(text);
  const changes = Object.entries(edits).map(([path, typed]) =>
    path === 'seed' && typed.trim() === ''
      ? { seed: null }
      : parseSetting(`${path}=${typed.trim()}`),
  );
  return mergeSettings(base, ...changes);
}

export interface Verdict {
  readonly config?: IslandConfig;
  readonly problem?: string;
  /** The setting at fault. */
  readonly path?: string;
}

export function judge(draft: Draft): Verdict {
  try {
    return { config: checkSettings(settingsOf(draft)) };
  } catch (error) {
    const path = error instanceof IslandError ? error.place.path : undefined;
    return { problem: describeError(error), path };
  }
}
