import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Checkbox } from '../../shell/controls.js';
import { edit, type Draft } from './draft.js';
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

interface FieldProps extends FormProps {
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

/** Takes any text, because the library says best what is wrong with it. */
export function Input(props: FieldProps): JSX.Element {
  const { draft, fault, path, setting, disabled, placeholder } = props;
  const isAtFault = fault === path;
  return (
    <input
      type="text"
      name={path}
      inputMode={/seed$|emoji$/.test(path) ? 'text' : 'decimal'}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={fieldText(draft, path)}
      placeholder={placeholder}
      // A fault can only be fixed in a field that takes input.
      disabled={disabled && !isAtFault}
      aria-label={labelOf(path)}
      aria-invalid={isAtFault}
      aria-describedby={PROBLEM_ID}
      onFocus={() => (fieldHint.value = setting?.description && inFormTerms(setting.description))}
      onBlur={() => (fieldHint.value = undefined)}
      onInput={({ currentTarget }) => {
        // A total would overrule the number per cell that is being typed.
        const total = path.replace(/startPerCell$/, 'startTotal');
        const cleared = fieldText(draft, total) === '' ? {} : { [total]: '' };
        edit(draft, { ...cleared, [path]: currentTarget.value });
      }}
    />
  );
}

export function Field(props: FieldProps): JSX.Element {
  const { draft, path, setting, disabled } = props;
  if (setting?.type !== 'boolean') {
    return (
      <label class="field" title={setting?.description}>
        {labelOf(path)}
        <Input {...props} />
      </label>
    );
  }
  return (
    <div class="switch" title={setting.description}>
      <Checkbox
        checked={fieldText(draft, path) === 'true'}
        disabled={disabled}
        onChange={(checked) => {
          edit(draft, { [path]: String(checked) });
        }}
      >
        {labelOf(path)}
      </Checkbox>
    </div>
  );
}
