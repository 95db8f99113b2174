import { LIMITS } from '@kit/herbert-grid';
import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';

interface FigureFieldProps {
  readonly label: string;
  readonly value: number | null;
  readonly min?: number;
  readonly max?: number;
  /** What an empty field stands for. Without it, the field must be filled in. */
  readonly placeholder?: string;
  readonly onChange: (value: number | null) => void;
  readonly onRefuse: (reason: string) => void;
}

/** A whole number. One that is refused gives way to the old, so the field never shows what is not so. */
export function FigureField(props: FigureFieldProps): JSX.Element {
  const { label, value, min = 1, max = LIMITS.figure, placeholder, onChange, onRefuse } = props;
  return (
    <label class="field">
      {label}
      <input
        type="number"
        {...{ min, max, placeholder }}
        required={!placeholder}
        value={value ?? ''}
        onChange={({ currentTarget: input }) => {
          if (input.validity.valid) {
            onChange(input.value === '' ? null : input.valueAsNumber);
            return;
          }
          input.value = String(value ?? '');
          const range = `a whole number from ${min} to ${formatNumber(max)}`;
          onRefuse(`${label} must be ${range}, so it stays as it was.`);
        }}
      />
    </label>
  );
}
