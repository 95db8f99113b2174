import { PRESETS, resolveConfig } from '@kit/island-sim';
import { signal } from '@preact/signals';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { bind, Button, Choice, Select } from '../../shell/controls.js';
import { capitalize } from '../../shell/words.js';
import { drawId } from '../../store/records.js';
import { plural } from '../kinds.js';
import { PRESET_KEYS, presetTitle, type PresetKey } from '../presets.js';
import { ignoredTraits, namesIn, standInsFor } from '../species/code.js';
import { replaceDraft, type Draft } from './draft.js';
import { bindSetting, Field, fieldText, type FieldProps, type FormProps } from './fields.js';
import { GROUPS, labelOf, SETTINGS } from './labels.js';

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

/** The single values in a group of settings. */
function fieldsIn(group: string): FieldProps[] {
  return Object.entries(GROUPS[group.split('.')[0]].properties ?? {})
    .filter(([key, { properties }]) => !properties && !/^map$|^(eats|eatenBy)Percent$/.test(key))
    .map(([key, setting]) => ({ path: `${group}.${key}`, setting }));
}

const topFields = (...paths: string[]): FieldProps[] =>
  paths.map((path) => ({ path, setting: SETTINGS[path] }));

function landFields(draft: Draft): FieldProps[] {
  const isFlat = fieldText(draft, 'terrain.generate') !== 'true';
  const shaping = [...topFields('width', 'height'), ...fieldsIn('terrain')].map((field) => ({
    ...field,
    disabled: draft.base.terrain.map !== null || (isFlat && /Percent$|rivers$/.test(field.path)),
  }));
  return [...shaping, ...topFields('neighbours', 'wrap', 'packs')];
}

/** A kind of plant that has no chance of its own has that of `plant`. */
function dietFields(draft: Draft, eater: string): FieldProps[] {
  const { species, plants } = draft.base;
  const diet = `species.${eater}.eatsPercent`;
  const setApart = Object.keys(plants).filter((name) =>
    Object.values(species).some(({ eatsPercent }) => name in eatsPercent),
  );
  return [...Object.keys(species), 'plant', ...setApart]
    .filter((food) => food !== eater)
    .map((food) => {
      const isUnset = food in plants && !(`${diet}.${food}` in draft.edits);
      return {
        path: `${diet}.${food}`,
        placeholder: isUnset ? fieldText(draft, `${diet}.plant`) : '0',
      };
    });
}

function Fields({ of, ...form }: FormProps & { readonly of: readonly FieldProps[] }): JSX.Element {
  return (
    <div class="fields">
      {of.map((field) => (
        <Field key={field.path} {...form} {...field} />
      ))}
    </div>
  );
}

function Life(form: FormProps): JSX.Element {
  const { base, code } = form.draft;
  const options = Object.fromEntries(
    (['species', 'plants'] as const).flatMap((group) =>
      Object.entries<{ emoji: string }>(base[group]).map(
        ([name, { emoji }]) => [`${group}.${name}`, `${emoji} ${capitalize(name)}`] as const,
      ),
    ),
  );
  const wanted = [shown.value, ...namesIn(code).map((name) => `species.${name}`)];
  const group = wanted.find((path) => path in options) ?? 'species.wolf';
  const [, name] = group.split('.');
  const ignored = ignoredTraits(code, name).map((trait) => `${group}.${trait}`);
  const applies = ({ path }: FieldProps): boolean => !ignored.includes(path) || path === form.fault;
  return (
    <fieldset>
      <legend>Animals and plants</legend>
      <div class="row">
        <Select label="Species" options={options} {...bind(shown)} value={group} />
      </div>
      <Fields {...form} of={fieldsIn(group).filter(applies)} />
      {ignored.length > 0 && (
        <p class="muted">Its code has rules in place of: {ignored.map(labelOf).join(', ')}.</p>
      )}
      {name in base.species && (
        <details class="diet">
          <summary>What it eats, as a chance in percent</summary>
          <Fields {...form} of={dietFields(form.draft, name)} />
        </details>
      )}
    </fieldset>
  );
}

export function Form({ preset, ...form }: FormProps & { preset?: PresetKey }): JSX.Element {
  const { draft } = form;
  const losses = Object.keys(draft.base.species).map(
    (species) => [species, `No ${plural(species)} are left`] as const,
  );
  const stops = {
    'all-dead': 'No animal is left',
    'any-gone': 'Any species dies out',
    ...Object.fromEntries(losses),
    never: 'Never',
  };
  const choose = (key: PresetKey) => (): void => {
    replaceDraft(`Replaced your settings with ${presetTitle(key)}.`, withPreset(draft, key));
  };
  const drawSeed = (): unknown => bindSetting(draft, 'seed').onChange(drawId().slice(0, 6));
  return (
    <>
      <div class="presets" role="radiogroup" aria-label="Preset">
        {PRESET_KEYS.map((key) => (
          <Choice
            key={key}
            class="chip"
            group="preset"
            value={key === preset}
            onChange={choose(key)}
          >
            <strong>{presetTitle(key)}</strong>
            <span class="muted">{PRESETS[key].description}</span>
          </Choice>
        ))}
      </div>
      <div class="row seed">
        <Field {...form} path="seed" setting={SETTINGS.seed} placeholder="Any, if left empty" />
        <Button icon={Dices} label="Draw a seed" onClick={drawSeed} />
        <Field {...form} path="stop.ticks" placeholder="None" />
        <Select<string> caption="Stop when" options={stops} {...bindSetting(draft, 'stop.when')} />
      </div>
      <fieldset>
        <legend>Land</legend>
        <Fields {...form} of={landFields(draft)} />
        {draft.base.terrain.map !== null && (
          <p class="muted">A drawn map sets the land. Change it under YAML.</p>
        )}
      </fieldset>
      <Life {...form} />
    </>
  );
}
