// The settings that the user is preparing, as typed. Each run has its own, since they start from it.
import { resolveConfig, type IslandConfig } from '@kit/island-sim';
import * as v from 'valibot';
import { offerTakeBack } from '../../shell/notices.js';
import { collection } from '../../store/browser.js';
import type { Edit } from '../../store/collection.js';
import { setupOf } from '../run/plan.js';
import { currentWorld, type World } from '../run/state.js';
import { codeSchema, standInsFor, type Code } from '../species/code.js';

export interface Draft {
  /** What the form starts from. */
  readonly base: IslandConfig;
  /** The fields that the user changed, by the setting's path. */
  readonly edits: Readonly<Record<string, string>>;
  /** While it is not null, the user is editing YAML, and that alone counts. */
  readonly text: string | null;
  /** The YAML that `base` was read from, with the user's comments. */
  readonly source?: string;
  readonly name?: string;
  readonly code?: Code;
  /** Whether the open run's interventions are played again. */
  readonly repeats?: boolean;
}

export const schema = v.nullable(
  v.pipe(
    v.looseObject({
      base: v.looseObject({}),
      edits: v.record(v.string(), v.string()),
      text: v.nullable(v.string()),
      source: v.optional(v.string()),
      name: v.optional(v.string()),
      code: v.optional(codeSchema),
      repeats: v.optional(v.boolean()),
    }),
    // Version 1 of the settings did not name itself.
    v.transform((draft) => ({
      ...draft,
      base: resolveConfig({ version: 1, ...draft.base }, standInsFor(draft.code)),
    })),
  ),
);

/** By the id of the run. It is null once the settings have been reset or used. */
export const drafts = collection<Draft | null>({ name: 'island/draft', schema });

export function draftOf(origin: World): Draft {
  return { base: setupOf(origin).config, edits: {}, text: null, code: origin.code };
}

/** `typing` is what was done to the YAML, whose removed text stays in an earlier version. */
export function change(draft: Draft, changes: Partial<Draft>, typing?: Edit): void {
  const [{ run }, next] = [currentWorld(), { ...draft, ...changes }];
  if (typing) drafts.addTyped(run, next, typing);
  else drafts.extend(run, next);
}

export function edit(draft: Draft, edits: Draft['edits']): void {
  change(draft, { edits: { ...draft.edits, ...edits } });
}

/** Puts other settings in the place of the typed ones, and offers to take that back. */
export function replaceDraft(text: string, next: Draft | null): void {
  const { run } = currentWorld();
  const old = drafts.get(run)?.data;
  drafts.add(run, next);
  if (!old) return;
  offerTakeBack(text, () => {
    drafts.add(run, old);
  });
}
