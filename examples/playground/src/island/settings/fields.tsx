import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { edit, type Draft } from './draft.js';
import { labelOf } from './labels.js';

export const PROBLEM_ID = 'settings-problem';

/** What the field in use means. */
export const fieldHint = signal<string | undefined>(undefined);

export interface FormProps {
  readonly draft: Draft;
  /** The path of the setting at fault. */
  readonly fault?: string;
}

interface FieldProps extends FormProps {
  readonly path: string;
  readonly disabled?: boolean;
  readonly placeholder?: string;
}

export function valueAt(settings: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((group, key) => (group as Record<string, unknown> | undefined)?.[key], settings);
}

export function fieldText({ base, edits }: Draft, path: string): string {
  if (Object.hasOwn(edits, path)) return edits[path];
  const value = valueAt(base, path) ?? '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Takes any text, because the library says best what is wrong with it. */
export function Input(props: FieldProps & { readonly 'aria-label'?: string }): JSX.Element {
  const { draft, fault, path, disabled, ...rest } = props;
  const isAtFault = fault === path;
  return (
    <input
      type="text"
      name={path}
      inputMode={path === 'seed' ? 'text' : 'decimal'}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={fieldText(draft, path)}
      // A fault can only be mended in a field that takes input.
      disabled={disabled && !isAtFault}
      aria-invalid={isAtFault}
      aria-describedby={isAtFault ? PROBLEM_ID : undefined}
      onFocus={() => (fieldHint.value = labelOf(path)?.[1])}
      onBlur={() => (fieldHint.value = undefined)}
      onInput={({ currentTarget }) => {
        // A total would overrule the number per cell that is being typed.
        const total = path.replace(/startPerCell$/, 'startTotal');
        const cleared = fieldText(draft, total) === '' ? {} : { [total]: '' };
        edit(draft, { ...cleared, [path]: currentTarget.value });
      }}
      {...rest}
    />
  );
}

export function Field(props: FieldProps): JSX.Element {
  const [label, hint] = labelOf(props.path) ?? [];
  return (
    <label class="field" title={hint}>
      {label}
      <Input {...props} />
    </label>
  );
}

export function Switch(props: FieldProps & { readonly label: string }): JSX.Element {
  const { draft, path, label, disabled } = props;
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={fieldText(draft, path) === 'true'}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          edit(draft, { [path]: String(currentTarget.checked) });
        }}
      />
      {label}
    </label>
  );
}
