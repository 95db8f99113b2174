// The settings that the user is preparing, as typed. Each run has its own, since they start from it.
import { resolveConfig } from '@kit/island-sim';
import * as v from 'valibot';
import { collection } from '../../store/browser.js';
import type { Edit } from '../../store/collection.js';
import { replaceThing } from '../../store/things.js';
import { setupOf } from '../run/plan.js';
import { currentWorld, type World } from '../run/state.js';
import { codeSchema, standInsFor } from '../species/code.js';

const draftSchema = v.pipe(
  v.looseObject({
    /** What the form starts from. */
    base: v.looseObject({}),
    /** The fields that the user changed, by the setting's path. */
    edits: v.record(v.string(), v.string()),
    /** While it is not null, the user is editing YAML, and that alone counts. */
    text: v.nullable(v.string()),
    /** The YAML that `base` was read from, with the user's comments. */
    source: v.optional(v.string()),
    name: v.optional(v.string()),
    code: v.optional(codeSchema),
    /** Whether the open run's interventions are played again. */
    repeats: v.optional(v.boolean()),
  }),
  // Version 1 of the settings did not name itself.
  v.transform((draft) => ({
    ...draft,
    base: resolveConfig({ version: 1, ...draft.base }, standInsFor(draft.code)),
  })),
);
export type Draft = v.InferOutput<typeof draftSchema>;
export const schema = v.nullable(draftSchema);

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

/** Puts other settings in the place of the typed ones, and offers to take that back. */
export function replaceDraft(text: string, next: Draft | null): void {
  replaceThing(drafts, currentWorld().run, next, text);
}
