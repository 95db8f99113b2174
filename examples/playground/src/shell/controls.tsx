// The controls that the pages share.
import type { LucideIcon } from 'lucide-preact';
import type { AriaAttributes, ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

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
        if (!disabled && !(once && detail > 1)) onClick();
      }}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

interface CheckboxProps {
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => unknown;
  readonly children: ComponentChildren;
  readonly class?: string;
}

export function Checkbox({
  children,
  onChange,
  class: look,
  ...state
}: CheckboxProps): JSX.Element {
  return (
    <label class={look ?? 'row'}>
      <input
        type="checkbox"
        {...state}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface ChoiceProps<T extends string> {
  /** Not needed inside a `label` element. */
  readonly label?: string;
  /** Each value with its caption. */
  readonly options: Readonly<Record<T, string>>;
  readonly value: T | undefined;
  readonly onChange: (value: T) => unknown;
}

export function Select<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, options, value, onChange } = props;
  return (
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
    </select>
  );
}

/** A choice of a few, side by side. Native radio buttons give it its keyboard behaviour. */
export function Segmented<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, options, value, onChange } = props;
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </div>
  );
}
