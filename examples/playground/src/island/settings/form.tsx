import { PRESETS, resolveConfig, type SpeciesConfig } from '@kit/island-sim';
import { useSignal } from '@preact/signals';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { capital, PRESET_TITLES, type PresetKey } from '../kinds.js';
import { draftFrom, fieldText } from './draft.js';
import { edit, Field, Switch, type FormProps } from './fields.js';

const TRAITS: Partial<Record<keyof SpeciesConfig, [label: string, hint: string]>> = {
  startPerCell: ['Start, per cell', 'How many there are at first. With 0 the species is left out.'],
  crowdPerCell: ['Crowded at', 'Births slow as a cell fills, and stop with so many in it.'],
  breedPercent: ['Breeding %', 'The chance that a fed adult with a mate breeds in a tick.'],
  litterSize: ['Litter size', 'The young born at once.'],
  lifespan: ['Life span', 'The age, in ticks, at which it dies.'],
  burnPercent: ['Hunger %', 'The share of a full stomach that a tick burns.'],
  attempts: ['Hunts a tick', 'The most attempts on prey in a tick.'],
  hiddenPerCell: ['Hidden, per cell', 'So many in each cell are never found by hunters.'],
  movePercent: ['Roaming %', 'The chance to set out in a tick.'],
  speed: ['Speed', 'The most cells that it moves in a tick.'],
};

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
              edit(draftFrom(resolveConfig({ preset })), 'seed', fieldText(draft, 'seed'));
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
        <Field {...form} path="width" label="Width" disabled={drawn} />
        <Field {...form} path="height" label="Height" disabled={drawn} />
        <Field {...form} path="terrain.forestPercent" label="Forest %" disabled={fixed} />
        <Field {...form} path="terrain.rockPercent" label="Rock %" disabled={fixed} />
        <Field
          {...form}
          path="terrain.rivers"
          label="Rivers"
          hint="Rivers for each 100 cells of the longer side. Only swimmers and fliers cross them."
          disabled={fixed}
        />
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
  const name = useSignal('wolf');
  return (
    <fieldset>
      <legend>Animals</legend>
      <div class="row">
        <select
          aria-label="Species"
          value={name.value}
          onChange={({ currentTarget }) => (name.value = currentTarget.value)}
        >
          {Object.entries(form.draft.base.species).map(([species, { emoji }]) => (
            <option key={species} value={species}>
              {emoji} {capital(species)}
            </option>
          ))}
        </select>
        <Switch {...form} path={`species.${name.value}.crossesRivers`} label="Crosses rivers" />
        <Switch {...form} path="packs" label="Wolves hunt in packs" />
      </div>
      <div class="fields">
        {Object.entries(TRAITS).map(([trait, [label, hint]]) => (
          <Field
            {...form}
            key={trait}
            path={`species.${name.value}.${trait}`}
            label={label}
            hint={hint}
          />
        ))}
      </div>
    </fieldset>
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
        <Field {...form} path="seed" label="Seed" placeholder="Any, if left empty" />
        <button
          type="button"
          class="icon"
          aria-label="Draw a seed"
          title="Draw a seed"
          onClick={() => {
            edit(form.draft, 'seed', crypto.getRandomValues(new Uint32Array(1))[0].toString(36));
          }}
        >
          <Dices />
        </button>
        <p class="muted">The same seed and settings give the same run.</p>
      </div>
      <Land {...form} />
      <Animals {...form} />
    </>
  );
}
