import { PRESETS, resolveConfig } from '@kit/island-sim';
import { signal } from '@preact/signals';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { capital, plural } from '../kinds.js';
import { PRESET_TITLES, type PresetKey } from '../presets.js';
import { Diets } from './diets.js';
import { edit, replaceDraft, type Draft } from './draft.js';
import { Field, fieldText, Switch, type FormProps } from './fields.js';
import { TRAITS } from './labels.js';

/** The species whose fields are shown. */
const shown = signal('wolf');

/** Puts the focus in a setting's field, wherever that is hidden. */
export function showField(path: string): void {
  const [group, species] = path.split('.');
  if (group === 'species' && species) shown.value = species;
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLElement>(`.settings [name="${CSS.escape(path)}"]`);
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  });
}

/** A preset has no seed and no stop rules, so those stay. */
function choosePreset(draft: Draft, preset: PresetKey): void {
  const kept = ['seed', 'stop.ticks', 'stop.when'].map(
    (path) => [path, fieldText(draft, path)] as const,
  );
  replaceDraft(`Replaced your settings with ${PRESET_TITLES[preset]}.`, {
    base: resolveConfig({ preset }),
    edits: Object.fromEntries(kept),
    text: null,
    name: draft.name,
  });
}

function Presets({ draft, chosen }: FormProps & { readonly chosen?: PresetKey }): JSX.Element {
  return (
    <div class="presets" role="radiogroup" aria-label="Preset">
      {(Object.keys(PRESET_TITLES) as PresetKey[]).map((preset) => (
        <label key={preset} class="chip">
          <input
            type="radio"
            name="preset"
            checked={preset === chosen}
            onChange={() => {
              choosePreset(draft, preset);
            }}
          />
          <strong>{PRESET_TITLES[preset]}</strong>
          <span class="muted">{PRESETS[preset].description}</span>
        </label>
      ))}
    </div>
  );
}

function Land(form: FormProps): JSX.Element {
  const { draft } = form;
  const drawn = draft.base.terrain.map !== null;
  const fixed = drawn || fieldText(draft, 'terrain.generate') !== 'true';
  return (
    <fieldset>
      <legend>Land</legend>
      <div class="fields">
        <Field {...form} path="width" disabled={drawn} />
        <Field {...form} path="height" disabled={drawn} />
        <Field {...form} path="terrain.forestPercent" disabled={fixed} />
        <Field {...form} path="terrain.rockPercent" disabled={fixed} />
        <Field {...form} path="terrain.rivers" disabled={fixed} />
      </div>
      <div class="row">
        <Switch {...form} path="terrain.generate" label="Generate terrain" disabled={drawn} />
        {Object.entries(draft.base.plants).map(([name, { emoji }]) => (
          <Switch
            {...form}
            key={name}
            path={`plants.${name}.enabled`}
            label={`${emoji} ${capital(name)}`}
          />
        ))}
      </div>
      {drawn && <p class="muted">A drawn map sets the land. Change it under YAML.</p>}
    </fieldset>
  );
}

function Animals(form: FormProps): JSX.Element {
  return (
    <fieldset>
      <legend>Animals</legend>
      <div class="row">
        <select
          aria-label="Species"
          value={shown.value}
          onChange={({ currentTarget }) => (shown.value = currentTarget.value)}
        >
          {Object.entries(form.draft.base.species).map(([species, { emoji }]) => (
            <option key={species} value={species}>
              {emoji} {capital(species)}
            </option>
          ))}
        </select>
        <Switch {...form} path={`species.${shown.value}.crossesRivers`} label="Crosses rivers" />
        <Switch {...form} path="packs" label="Wolves hunt in packs" />
      </div>
      <div class="fields">
        {Object.keys(TRAITS).map((trait) => (
          <Field {...form} key={trait} path={`species.${shown.value}.${trait}`} />
        ))}
      </div>
      <Diets {...form} />
    </fieldset>
  );
}

function Stop(form: FormProps): JSX.Element {
  const { draft } = form;
  return (
    <>
      <Field {...form} path="stop.ticks" placeholder="None" />
      <label class="field">
        Stop when
        <select
          value={fieldText(draft, 'stop.when')}
          onChange={({ currentTarget }) => {
            edit(draft, { 'stop.when': currentTarget.value });
          }}
        >
          <option value="all-dead">No animal is left</option>
          <option value="any-gone">Any species dies out</option>
          {Object.keys(draft.base.species).map((species) => (
            <option key={species} value={species}>
              No {plural(species)} are left
            </option>
          ))}
          <option value="never">Never</option>
        </select>
      </label>
    </>
  );
}

export function Form({
  preset,
  ...form
}: FormProps & { readonly preset?: PresetKey }): JSX.Element {
  return (
    <>
      <Presets {...form} chosen={preset} />
      <div class="row seed">
        <Field {...form} path="seed" placeholder="Any, if left empty" />
        <button
          type="button"
          class="icon"
          aria-label="Draw a seed"
          title="Draw a seed"
          onClick={() => {
            edit(form.draft, { seed: crypto.getRandomValues(new Uint32Array(1))[0].toString(36) });
          }}
        >
          <Dices />
        </button>
        <Stop {...form} />
      </div>
      <Land {...form} />
      <Animals {...form} />
    </>
  );
}
