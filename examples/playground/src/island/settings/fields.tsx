import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Choice, Input, type Bound } from '../../shell/controls.js';
import { change, type Draft } from './draft.js';
import { inFormTerms, labelOf, type Setting } from './labels.js';
import { valueAt } from './validate.js';

export const PROBLEM_ID = 'settings-problem';

/** What the field in use means. */
export const fieldHint = signal<string>();

export interface FormProps {
  readonly draft: Draft;
  /** The path of the setting at fault. */
  readonly fault?: string;
}

export interface FieldProps {
  readonly path: string;
  readonly setting?: Setting;
  readonly disabled?: boolean;
  readonly placeholder?: string;
}

export function fieldText({ base, edits }: Draft, path: string): string {
  if (Object.hasOwn(edits, path)) return edits[path];
  const value = valueAt(base, path) ?? '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function bindSetting(draft: Draft, path: string): Bound<string> {
  function onChange(text: string): void {
    // A total would overrule the number per cell that is being typed.
    const total = path.replace(/startPerCell$/, 'startTotal');
    const cleared = fieldText(draft, total) === '' ? {} : { [total]: '' };
    change(draft, { edits: { ...draft.edits, ...cleared, [path]: text } });
  }
  return { value: fieldText(draft, path), onChange };
}

/** Takes any text, because the library says best what is wrong with it. */
export function Field({
  draft,
  fault,
  path,
  setting,
  disabled,
  placeholder,
}: FormProps & FieldProps): JSX.Element {
  const { value, onChange } = bindSetting(draft, path);
  const hint = setting?.description && inFormTerms(setting.description);
  if (setting?.type === 'boolean') {
    return (
      <div class="switch" title={hint}>
        <Choice value={value === 'true'} disabled={disabled} onChange={(on) => onChange(`${on}`)}>
          {labelOf(path)}
        </Choice>
      </div>
    );
  }
  return (
    <Input
      {...{ value, onChange, placeholder }}
      caption={labelOf(path)}
      name={path}
      title={hint}
      inputMode={/seed$|emoji$/.test(path) ? 'text' : 'decimal'}
      autocapitalize="off"
      spellcheck={false}
      // A fault can only be fixed in a field that takes input.
      disabled={disabled && fault !== path}
      aria-invalid={fault === path}
      aria-describedby={PROBLEM_ID}
      onFocus={() => (fieldHint.value = hint)}
      onBlur={() => (fieldHint.value = undefined)}
    />
  );
}
