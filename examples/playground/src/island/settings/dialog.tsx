import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Dialog } from '../../shell/dialog.js';
import { count } from '../../shell/numbers.js';
import { Segmented } from '../../shell/controls.js';
import { lessonIn } from '../lessons.js';
import { presetOf } from '../presets.js';
import { revealRun } from '../reveal-run.js';
import { startNew } from '../run/open.js';
import { autoplay } from '../run/playback.js';
import { MAX_NAME_LENGTH } from '../run/saved-runs.js';
import type { World } from '../run/state.js';
import { change, draftOf, replaceDraft, savedDraft, type Draft } from './draft.js';
import { Footer, showPlace } from './footer.js';
import { Form } from './form.js';
import { judge, refuse, type Verdict } from './judge.js';
import { textOf, Yaml } from './yaml.js';

/** What belongs to the run, and not to the island's settings. */
function RunFields({
  draft,
  world,
}: {
  readonly draft: Draft;
  readonly world: World;
}): JSX.Element {
  return (
    <div class="row run-fields">
      <label class="field">
        Name
        <input
          type="text"
          maxLength={MAX_NAME_LENGTH}
          placeholder="Such as “No wolves”"
          value={draft.name ?? ''}
          onInput={({ currentTarget }) => {
            change(draft, { name: currentTarget.value });
          }}
        />
      </label>
      {world.scenario.length > 0 && (
        <label class="switch">
          <input
            type="checkbox"
            checked={draft.repeats}
            onChange={({ currentTarget }) => {
              change(draft, { repeats: currentTarget.checked });
            }}
          />
          Repeat the {count(world.scenario.length, 'intervention')} of “{world.name}”
        </label>
      )}
    </div>
  );
}

interface SettingsProps {
  readonly world: World;
  readonly onClose: () => void;
}

export function SettingsDialog({ world, onClose }: SettingsProps): JSX.Element {
  const current = useMemo(() => draftOf(world), [world]);
  const saved = savedDraft.value;
  const draft = saved && saved.state !== 'aside' ? saved : current;
  const judged = useMemo(() => judge(draft), [draft]);
  const isStarting = useSignal(false);
  // Some faults, such as more animals than the land has room for, show only when the island is made.
  const refusal = useSignal<{ draft: Draft; verdict: Verdict } | undefined>(undefined);
  const verdict = refusal.value?.draft === draft ? { ...judged, ...refusal.value.verdict } : judged;
  const { config, problem, place } = verdict;
  const isForm = draft.text === null;

  async function start(): Promise<void> {
    if (problem) showPlace(place);
    if (!config || isStarting.value) return;
    isStarting.value = true;
    try {
      const scenario = draft.repeats ? world.scenario : [];
      await startNew({ config, scenario, lesson: lessonIn(draft.lesson) }, draft.name);
      if (draft === saved) savedDraft.value = null;
      onClose();
      revealRun();
      autoplay();
    } catch (error) {
      refusal.value = { draft, verdict: refuse(draft, error) };
    }
    isStarting.value = false;
  }

  function switchMode(): void {
    // Settings with a fault cannot be rewritten, so they stay as typed, beside their message.
    if (!config) savedDraft.value = { ...draft };
    else if (isForm) savedDraft.value = { ...draft, text: textOf(draft, config) };
    else savedDraft.value = { ...draft, base: config, edits: {}, text: null, source: draft.text };
    if (!config) showPlace(place);
  }

  return (
    <Dialog title="New island" onClose={onClose} wide>
      <form
        class="stack settings"
        onSubmit={(event) => {
          event.preventDefault();
          void start();
        }}
      >
        <div class="row">
          <Segmented
            label="Edit the settings as"
            options={{ form: 'Form', text: 'YAML' }}
            value={isForm ? 'form' : 'text'}
            onChange={switchMode}
          />
          <button
            type="button"
            class="plain"
            title="Go back to the settings of the open island"
            aria-disabled={draft === current}
            onClick={() => {
              if (draft !== current) replaceDraft('Reset the settings that you typed.', null);
            }}
          >
            Reset
          </button>
        </div>
        {saved?.state === 'aside' && (
          <button
            type="button"
            onClick={() => {
              change(saved, {});
            }}
          >
            Bring back the settings that I typed earlier
          </button>
        )}
        <RunFields draft={draft} world={world} />
        {isForm ? (
          <Form draft={draft} fault={problem && place.path} preset={config && presetOf(config)} />
        ) : (
          <Yaml draft={draft} isWrong={!config} line={place.line} />
        )}
        <Footer verdict={verdict} isForm={isForm} isStarting={isStarting.value} />
      </form>
    </Dialog>
  );
}
