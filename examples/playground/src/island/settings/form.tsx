import { PRESETS, resolveConfig } from '@kit/island-sim';
import { signal } from '@preact/signals';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, Select } from '../../shell/controls.js';
import { drawId } from '../../store/records.js';
import { capital, plural } from '../kinds.js';
import { PRESET_KEYS, presetTitle, type PresetKey } from '../presets.js';
import { ignoredTraits, namesIn, standInsFor } from '../species/code.js';
import { Diets } from './diets.js';
import { edit, replaceDraft, type Draft } from './draft.js';
import { Field, fieldText, type FormProps } from './fields.js';
import { GROUPS, labelOf, SETTINGS, type Setting } from './labels.js';

/** The species or plant whose fields are shown, as in `species.wolf`. */
const shown = signal('');

/** Puts the focus in a setting's field, wherever that is hidden. */
export function showField(path: string): void {
  shown.value = /^(species|plants)\.[^.]+/.exec(path)?.[0] ?? shown.value;
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLElement>(
      path === 'repeats' ? '.repeats input' : `.settings [name="${CSS.escape(path)}"]`,
    );
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  });
}

/** A preset replaces only what it has: not the seed, the stop rules, the code or the interventions. */
export function withPreset(draft: Draft, preset: PresetKey): Draft {
  const kept = ['seed', 'stop.ticks', 'stop.when'].map(
    (path) => [path, fieldText(draft, path)] as const,
  );
  const base = resolveConfig({ preset }, standInsFor(draft.code));
  return { ...draft, base, edits: Object.fromEntries(kept), source: undefined };
}

function Presets({ draft, chosen }: FormProps & { readonly chosen?: PresetKey }): JSX.Element {
  return (
    <div class="presets" role="radiogroup" aria-label="Preset">
      {PRESET_KEYS.map((preset) => (
        <label key={preset} class="chip">
          <input
            type="radio"
            name="preset"
            checked={preset === chosen}
            onChange={() => {
              const text = `Replaced your settings with ${presetTitle(preset)}.`;
              replaceDraft(text, withPreset(draft, preset));
            }}
          />
          <strong>{presetTitle(preset)}</strong>
          <span class="muted">{PRESETS[preset].description}</span>
        </label>
      ))}
    </div>
  );
}

/** The single values in a group of settings, by their paths. */
function settingsIn(group: string): [path: string, Setting][] {
  return Object.entries(GROUPS[group.split('.')[0]].properties ?? {})
    .filter(([key, { properties }]) => !properties && !/^map$|^(eats|eatenBy)Percent$/.test(key))
    .map(([key, setting]) => [`${group}.${key}`, setting]);
}

function Land(form: FormProps): JSX.Element {
  const isDrawn = form.draft.base.terrain.map !== null;
  const isFlat = fieldText(form.draft, 'terrain.generate') !== 'true';
  const own = (...keys: string[]): [string, Setting][] => keys.map((key) => [key, SETTINGS[key]]);
  const fields = [...own('width', 'height'), ...settingsIn('terrain')];
  return (
    <fieldset>
      <legend>Land</legend>
      <div class="fields">
        {fields.map(([path, setting]) => {
          const disabled = isDrawn || (isFlat && /Percent$|rivers$/.test(path));
          return <Field {...form} key={path} {...{ path, setting, disabled }} />;
        })}
        {own('neighbours', 'wrap', 'packs').map(([path, setting]) => (
          <Field {...form} key={path} {...{ path, setting }} />
        ))}
      </div>
      {isDrawn && <p class="muted">A drawn map sets the land. Change it under YAML.</p>}
    </fieldset>
  );
}

function Life(form: FormProps): JSX.Element {
  const { base, code } = form.draft;
  const options = Object.fromEntries(
    (['species', 'plants'] as const).flatMap((group) =>
      Object.entries<{ emoji: string }>(base[group]).map(
        ([name, { emoji }]) => [`${group}.${name}`, `${emoji} ${capital(name)}`] as const,
      ),
    ),
  );
  const wanted = [shown.value, ...namesIn(code).map((name) => `species.${name}`)];
  const group = wanted.find((path) => path in options) ?? 'species.wolf';
  const ignored = ignoredTraits(code, group.split('.')[1]).map((trait) => `${group}.${trait}`);
  return (
    <fieldset>
      <legend>Animals and plants</legend>
      <div class="row">
        <Select
          label="Species"
          options={options}
          value={group}
          onChange={(to) => (shown.value = to)}
        />
      </div>
      <div class="fields">
        {settingsIn(group)
          .filter(([path]) => !ignored.includes(path) || path === form.fault)
          .map(([path, setting]) => (
            <Field {...form} key={path} {...{ path, setting }} />
          ))}
      </div>
      {ignored.length > 0 && (
        <p class="muted">Its code has rules in place of: {ignored.map(labelOf).join(', ')}.</p>
      )}
      <Diets {...form} />
    </fieldset>
  );
}

export function Form(props: FormProps & { readonly preset?: PresetKey }): JSX.Element {
  const { preset, ...form } = props;
  const { draft } = form;
  const losses = Object.keys(draft.base.species).map(
    (species) => [species, `No ${plural(species)} are left`] as const,
  );
  const stops = { 'all-dead': 'No animal is left', 'any-gone': 'Any species dies out' };
  const setter =
    (path: string) =>
    (value: string): void => {
      edit(draft, { [path]: value });
    };
  return (
    <>
      <Presets {...form} chosen={preset} />
      <div class="row seed">
        <Field {...form} path="seed" setting={SETTINGS.seed} placeholder="Any, if left empty" />
        <Button
          icon={Dices}
          label="Draw a seed"
          onClick={() => {
            setter('seed')(drawId().slice(0, 6));
          }}
        />
        <Field {...form} path="stop.ticks" placeholder="None" />
        <label class="field">
          {labelOf('stop.when')}
          <Select<string>
            options={{ ...stops, ...Object.fromEntries(losses), never: 'Never' }}
            value={fieldText(draft, 'stop.when')}
            onChange={setter('stop.when')}
          />
        </label>
      </div>
      <Land {...form} />
      <Life {...form} />
    </>
  );
}
