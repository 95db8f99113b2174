import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { VersionsDialog } from '../../frame/versions.js';
import { bindField, Button, Choice, Input, instead, Segmented } from '../../shell/controls.js';
import { Dialog, opener } from '../../shell/dialog.js';
import { CodeBox } from '../code-box/code-box.js';
import { presetOf } from '../presets.js';
import { startNew } from '../run/open.js';
import { setupOf } from '../run/plan.js';
import { MAX_NAME_LENGTH } from '../run/saved-runs.js';
import { currentWorld } from '../run/state.js';
import { change, draftOf, drafts, replaceDraft, type Draft } from './draft.js';
import { fieldHint, PROBLEM_ID } from './fields.js';
import { Form, showField, withPreset } from './form.js';
import { refuse, textOf, validate, type Validation } from './validate.js';

function describe({ name, base, edits, text, source }: Draft): string {
  const lines = Object.entries(edits).map(([path, typed]) => `${path}: ${typed}`);
  return (
    text ?? [name, source ?? `${base.width} × ${base.height} cells`, ...lines].join('\n').trim()
  );
}

function EarlierSettings(): JSX.Element {
  const all = drafts.all.value.flatMap(({ key }) => drafts.versions(key));
  return (
    <VersionsDialog
      note="Settings that you typed, for any run."
      versions={all.filter(({ data }) => data).sort((a, b) => b.time - a.time)}
      show={({ data }) => <pre class="old-text">{data && describe(data)}</pre>}
      bringBack={({ data }) => {
        drafts.add(currentWorld().run, data);
        openSettings();
      }}
    />
  );
}

function SettingsDialog(): JSX.Element {
  const world = currentWorld();
  const [fresh, past] = useMemo(() => [draftOf(world), setupOf(world).scenario] as const, [world]);
  const draft = drafts.get(world.run)?.data ?? fresh;
  const scenario = useMemo(() => (draft.repeats ? past : []), [draft, past]);
  const found = useMemo(() => validate(draft, scenario), [draft, scenario]);
  const isStarting = useSignal(false);
  // Some faults, such as more animals than the land has room for, show only when the island is made.
  const refusal = useSignal<Validation & { draft: Draft }>();
  const { config, tone, message, place } = refusal.value?.draft === draft ? refusal.value : found;
  const isForm = draft.text === null;
  const canShow = place?.path === 'repeats' || (isForm && place?.path && place.path !== 'species');

  async function start(): Promise<void> {
    if (place?.path) showField(place.path);
    if (!config || tone === 'problem' || isStarting.value) return;
    isStarting.value = true;
    try {
      await startNew({ config, scenario, code: draft.code, name: draft.name });
      if (draft !== fresh) drafts.add(world.run, null);
    } catch (error) {
      refusal.value = { ...refuse(draft, error), config, draft };
    }
    isStarting.value = false;
  }

  function switchMode(): void {
    // Settings with a fault cannot be rewritten, so they stay as typed, beside their message.
    if (!config) change(draft, {});
    else if (isForm) change(draft, { text: textOf(draft, config) });
    else change(draft, { base: config, edits: {}, text: null, source: draft.text ?? undefined });
  }

  const reset = replaceDraft.bind(null, 'Reset the settings that you typed.', null);
  const update = change.bind(null, draft);
  const named = { name: '', repeats: false, ...draft };

  function leaveCodeOut(): void {
    const next = withPreset({ ...draft, code: undefined, text: null }, 'wild');
    replaceDraft('Replaced your settings with Wild, without the code.', next);
  }

  return (
    <Dialog title="New island" wide>
      <form class="stack settings" onSubmit={instead(start)}>
        <div class="row">
          <Segmented
            label="Edit the settings as"
            options={{ form: 'Form', text: 'YAML' }}
            value={isForm ? 'form' : 'text'}
            onChange={switchMode}
          />
          <Button class="plain" disabled={draft === fresh} onClick={reset}>
            Reset
          </Button>
          <Button class="plain" onClick={opener(<EarlierSettings />)}>
            Earlier versions
          </Button>
          {draft.code && (
            <Button class="plain" onClick={leaveCodeOut}>
              Built-in species only
            </Button>
          )}
        </div>
        <div class="row run-fields">
          <Input
            caption="Name"
            maxLength={MAX_NAME_LENGTH}
            placeholder="Such as “No wolves”"
            {...bindField(named, 'name', update)}
          />
          {past.length > 0 && (
            <Choice class="switch repeats" {...bindField(named, 'repeats', update)}>
              Repeat the interventions of “{world.name}”
            </Choice>
          )}
        </div>
        {draft.text === null ? (
          <Form draft={draft} fault={place?.path} preset={config && presetOf(config)} />
        ) : (
          <CodeBox
            label="Every setting, in YAML or JSON"
            language="yaml"
            text={draft.text}
            problem={place && { message, line: place.line }}
            onEdit={(text, typing) => {
              change(draft, { text }, typing);
            }}
          />
        )}
        <footer class="row verdict">
          <p id={PROBLEM_ID} role="status" class={tone}>
            {(tone === 'muted' && fieldHint.value) || message}
          </p>
          <button
            type="submit"
            class={canShow ? undefined : 'primary'}
            aria-disabled={!canShow && (tone === 'problem' || isStarting.value)}
          >
            {canShow ? 'Show me' : isStarting.value ? 'Starting…' : 'Start'}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

export const openSettings = opener(<SettingsDialog />);
