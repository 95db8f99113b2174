// The controls that the pages share.
import type { Signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import type { AriaAttributes, ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { attempt } from './notices.js';
import { formatNumber } from './words.js';

interface ButtonProps extends AriaAttributes {
  readonly icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  readonly children?: ComponentChildren;
  readonly id?: string;
  readonly class?: string;
  readonly title?: string;
  /** It keeps the focus even so, since a button often disables itself. */
  readonly disabled?: boolean;
  /** Ignores the second half of a double tap. For an action that is not safe to repeat. */
  readonly once?: boolean;
  readonly onClick: () => unknown;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon: Icon, label, children, disabled, once, onClick, ...attributes } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      {...attributes}
      class={label ? `icon ${props.class ?? ''}` : props.class}
      onClick={({ detail }) => {
        if (!disabled && !(once && detail > 1)) void attempt(onClick);
      }}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

/** What every control shows, and where it sends a change. */
export interface Bound<T> {
  readonly value: T;
  readonly onChange: (value: T) => unknown;
}

export function bind<T>(state: Signal<T>): Bound<T> {
  return { value: state.value, onChange: (value) => (state.value = value) };
}

/** Binds one field of an object. `change` gets that field alone. */
export function bindField<T, Key extends keyof T>(
  object: T,
  key: Key,
  change: (fields: Pick<T, Key>) => unknown,
): Bound<T[Key]> {
  return { value: object[key], onChange: (value) => change({ [key]: value } as Pick<T, Key>) };
}

interface ChoiceProps extends Bound<boolean>, AriaAttributes {
  /** With the name of a group it is a radio button, and otherwise a checkbox. */
  readonly group?: string;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  readonly class?: string;
}

export function Choice(props: ChoiceProps): JSX.Element {
  const { group, value, onChange, children, class: look = 'row', ...attributes } = props;
  return (
    <label class={look}>
      <input
        {...attributes}
        {...(group ? { type: 'radio', name: group } : { type: 'checkbox' })}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

/** A caption is shown above its control. A control without one needs an `aria-label`. */
function captioned(caption: string | undefined, control: JSX.Element): JSX.Element {
  if (!caption) return control;
  return (
    <label class="field">
      {caption}
      {control}
    </label>
  );
}

type InputProps = Bound<string> & Omit<InputHTMLAttributes, keyof Bound<string>>;

export function Input(props: InputProps & { readonly caption?: string }): JSX.Element {
  const { caption, onChange, ...rest } = props;
  const attributes = { type: 'text', autocomplete: 'off', ...rest } as InputHTMLAttributes;
  return captioned(
    caption,
    <input {...attributes} onInput={(event) => onChange(event.currentTarget.value)} />,
  );
}

interface OptionsProps<T extends string> extends Bound<T> {
  readonly label?: string;
  /** Each value with its caption. */
  readonly options: Readonly<Record<T, string>>;
}

export function Select<T extends string>(
  props: OptionsProps<T> & { caption?: string },
): JSX.Element {
  const { caption, label, options, value, onChange } = props;
  return captioned(
    caption,
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as T)}
    >
      {(Object.keys(options) as T[]).map((option) => (
        <option key={option} value={option}>
          {options[option]}
        </option>
      ))}
    </select>,
  );
}

/** A choice of a few, side by side. Native radio buttons give it its keyboard behaviour. */
export function Segmented<T extends string>(props: OptionsProps<T>): JSX.Element {
  const { label, options, value, onChange } = props;
  const group = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as T[]).map((key) => (
        <Choice
          key={key}
          class=""
          group={group}
          value={key === value}
          onChange={() => onChange(key)}
        >
          {options[key]}
        </Choice>
      ))}
    </div>
  );
}

/** Wraps a handler, so that the browser does not act on the event as well. */
export function instead(action?: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    if (action) void attempt(action);
  };
}

/** Named values, as a description list. */
export function Figures(props: {
  of: Record<string, string | number>;
  class?: string;
}): JSX.Element {
  return (
    <dl class={props.class ?? 'figures'}>
      {Object.entries(props.of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
