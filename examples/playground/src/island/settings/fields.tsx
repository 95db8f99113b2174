import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { fieldText, savedDraft, type Draft } from './draft.js';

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
  readonly label: string;
  readonly hint?: string;
  readonly disabled?: boolean;
  readonly placeholder?: string;
}

export function edit(draft: Draft, path: string, text: string): void {
  savedDraft.value = { ...draft, edits: { ...draft.edits, [path]: text } };
}

/** Takes any text, because the library says best what is wrong with it. */
export function Field({ draft, fault, path, label, hint, ...rest }: FieldProps): JSX.Element {
  return (
    <label class="field" title={hint}>
      {label}
      <input
        type="text"
        inputMode={path === 'seed' ? 'text' : 'decimal'}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={fieldText(draft, path)}
        aria-invalid={fault === path}
        aria-describedby={fault === path ? PROBLEM_ID : undefined}
        onFocus={() => (fieldHint.value = hint)}
        onBlur={() => (fieldHint.value = undefined)}
        onInput={({ currentTarget }) => {
          edit(draft, path, currentTarget.value);
        }}
        {...rest}
      />
    </label>
  );
}

export function Switch({ draft, path, label, disabled }: FieldProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={fieldText(draft, path) === 'true'}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          edit(draft, path, String(currentTarget.checked));
        }}
      />
      {label}
    </label>
  );
}
