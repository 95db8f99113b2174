import { OPPONENTS, type OpponentName } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import type { Setup } from '../setup.js';
import { capitalize } from '../words.js';

interface LevelSelectProps {
  readonly value: OpponentName;
  readonly onChange: (opponent: OpponentName) => void;
}

/** The opponents, each with its average in the classic game. */
export function LevelSelect({ value, onChange }: LevelSelectProps): JSX.Element {
  return (
    <select
      value={value}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.value as OpponentName);
      }}
    >
      {Object.values(OPPONENTS).map(({ name, mean }) => (
        <option key={name} value={name}>
          {capitalize(name)}: {mean.toFixed(2)} guesses
        </option>
      ))}
    </select>
  );
}

interface SecretInputProps {
  readonly setup: Setup;
  readonly value: string;
  readonly onInput: (text: string) => void;
  readonly onBlur?: () => void;
}

/** A field for the player's own secret: its digits, or its colours' letters. */
export function SecretInput({ setup, value, onInput, onBlur }: SecretInputProps): JSX.Element {
  return (
    <input
      type="text"
      class="secret"
      inputMode={setup.kind === 'digits' ? 'numeric' : 'text'}
      autocomplete="off"
      maxLength={60}
      placeholder={(setup.kind === 'digits' ? '123450' : 'RYGBPW').slice(0, setup.length)}
      value={value}
      onInput={({ currentTarget }) => {
        onInput(currentTarget.value);
      }}
      onBlur={onBlur}
    />
  );
}
