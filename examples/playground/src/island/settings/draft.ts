// The settings that the user is preparing. They are kept, as typed, until an island starts.
import { resolveConfig, type IslandConfig, type SpeciesOptions } from '@kit/island-sim';
import { computed } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { offerTakeBack } from '../../shell/notices.js';
import { setting } from '../../shell/setting.js';
import { lessonIn } from '../lessons.js';
import { world, type World } from '../run/state.js';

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
  /** The folder of the lesson whose own species the island has. */
  readonly lesson?: string;
  /** Whether the open run's interventions are played again. */
  readonly repeats?: boolean;
  /** `untouched`: nothing was typed. `aside`: it was typed while another island was open. */
  readonly state?: 'untouched' | 'aside';
}

export function speciesOf({ lesson }: Pick<Draft, 'lesson'>): SpeciesOptions {
  return { species: lessonIn(lesson)?.species };
}

const schema = v.nullable(
  v.pipe(
    v.object({
      base: v.looseObject({}),
      edits: v.record(v.string(), v.string()),
      text: v.nullable(v.string()),
      source: v.optional(v.string()),
      name: v.optional(v.string()),
      lesson: v.optional(v.string()),
      repeats: v.optional(v.boolean()),
      state: v.optional(v.picklist(['untouched', 'aside'])),
    }),
    v.transform((draft): Draft => ({
      ...draft,
      base: resolveConfig(draft.base, speciesOf(draft)),
    })),
  ),
);

export const savedDraft = setting<Draft | null>({
  key: 'kit/island-draft',
  label: 'settings for a new island',
  codec: versioned('kit/island-draft', 1, schema),
  initial: null,
});

export function draftOf({ config, seed, lesson }: World): Draft {
  // That lesson's animals all come from its scenario.
  const own = lesson?.species && { lesson: lesson.folder, repeats: true };
  return { base: { ...config, seed }, edits: {}, text: null, state: 'untouched', ...own };
}

export function change(draft: Draft, changes: Partial<Draft>): void {
  savedDraft.value = { ...draft, ...changes, state: undefined };
}

export function edit(draft: Draft, edits: Draft['edits']): void {
  change(draft, { edits: { ...draft.edits, ...edits } });
}

/** Puts other settings in the place of the typed ones, and offers to take that back. */
export function replaceDraft(text: string, next: Draft | null): void {
  const old = savedDraft.peek();
  savedDraft.value = next;
  if (old && old.state !== 'untouched') offerTakeBack(text, () => (savedDraft.value = old));
}

// The form starts from the open island, so a draft for another one steps aside.
let openRun: string | undefined;
computed(() => world.value?.run).subscribe((run) => {
  const draft = savedDraft.peek();
  if (openRun && draft) {
    savedDraft.value = draft.state === 'untouched' ? null : { ...draft, state: 'aside' };
  }
  openRun = run;
});
