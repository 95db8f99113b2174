import { countStartingAnimals } from '@kit/island-sim';
import { formatConfig } from '@kit/island-sim/config';
import { useSignal } from '@preact/signals';
import { CircleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Dialog } from '../../shell/dialog.js';
import { describeError } from '../../shell/notices.js';
import { Segmented } from '../../shell/segmented.js';
import { presetOf } from '../kinds.js';
import { formatShort } from '../numbers.js';
import { autoplay, startNew } from '../run/session.js';
import type { World } from '../run/state.js';
import { draftFrom, judge, savedDraft, type Draft } from './draft.js';
import { fieldHint, PROBLEM_ID } from './fields.js';
import { Form } from './form.js';

function Yaml({ draft, wrong }: { readonly draft: Draft; readonly wrong: boolean }): JSX.Element {
  return (
    <label class="field">
      Every setting, in YAML or JSON. What you leave out has its default.
      <textarea
        wrap="off"
        autocapitalize="off"
        spellcheck={false}
        value={draft.text ?? ''}
        aria-invalid={wrong}
        aria-describedby={PROBLEM_ID}
        onInput={({ currentTarget }) =>
          (savedDraft.value = { ...draft, text: currentTarget.value })
        }
      />
    </label>
  );
}

interface SettingsProps {
  readonly world: World;
  readonly onClose: () => void;
}

export function SettingsDialog({ world, onClose }: SettingsProps): JSX.Element {
  const current = useMemo(() => draftFrom({ ...world.config, seed: world.seed }), [world]);
  const draft = savedDraft.value ?? current;
  const { config, problem, path } = useMemo(() => judge(draft), [draft]);
  const starting = useSignal(false);
  // Some faults, such as more animals than the land has room for, show only when the island is made.
  const refusal = useSignal<{ draft: Draft; problem: string } | undefined>(undefined);
  const shown = problem ?? (refusal.value?.draft === draft ? refusal.value.problem : undefined);

  async function start(): Promise<void> {
    if (!config || starting.value) return;
    starting.value = true;
    try {
      await startNew(config);
      savedDraft.value = null;
      onClose();
      autoplay();
    } catch (error) {
      refusal.value = { draft, problem: describeError(error) };
    }
    starting.value = false;
  }

  function switchTo(mode: 'form' | 'text'): void {
    // Settings with a fault cannot be rewritten, so they stay as typed, beside their message.
    savedDraft.value = config
      ? { ...draftFrom(config), text: mode === 'text' ? formatConfig(config) : null }
      : { ...draft };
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
        <div class="row spread">
          <Segmented
            label="Edit the settings as"
            options={{ form: 'Form', text: 'YAML' }}
            value={draft.text === null ? 'form' : 'text'}
            onChange={switchTo}
          />
          <button
            type="button"
            class="plain"
            aria-disabled={draft === current}
            onClick={() => (savedDraft.value = null)}
          >
            Undo changes
          </button>
        </div>
        {draft.text === null ? (
          <Form draft={draft} fault={path} preset={config && presetOf(config)} />
        ) : (
          <Yaml draft={draft} wrong={!config} />
        )}
        <footer class="row">
          <p id={PROBLEM_ID} role="status" class={shown ? 'problem' : 'muted'}>
            {shown && <CircleAlert />}
            {shown ??
              fieldHint.value ??
              (config && `Starts with about ${formatShort(countStartingAnimals(config))} animals.`)}
          </p>
          <button type="submit" class="primary" aria-disabled={!config || starting.value}>
            {starting.value ? 'Starting…' : 'Start'}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
