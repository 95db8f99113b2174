import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface SegmentedProps<T extends string> {
  readonly label: string;
  /** Each value with its caption. */
  readonly options: Readonly<Record<T, string>>;
  readonly value: T | undefined;
  readonly onChange: (value: T) => void;
}

/** A choice of a few, side by side. Native radio buttons give it its keyboard behaviour. */
export function Segmented<T extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<T>): JSX.Element {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => {
              onChange(option);
            }}
          />
          {options[option]}
        </label>
      ))}
    </div>
  );
}
