import { OPPONENTS, type OpponentName } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import { Select } from '../../shell/controls.js';
import type { Setup } from '../setup.js';
import { capitalize } from '../words.js';

interface LevelSelectProps {
  readonly value: OpponentName;
  readonly onChange: (opponent: OpponentName) => void;
}

/** The opponents, each with its average in the classic game. */
const LEVELS = Object.fromEntries(
  Object.values(OPPONENTS).map(({ name, mean }) => [
    name,
    `${capitalize(name)}: ${mean.toFixed(2)} guesses`,
  ]),
) as Record<OpponentName, string>;

export function LevelSelect(props: LevelSelectProps): JSX.Element {
  return <Select options={LEVELS} {...props} />;
}

interface SecretInputProps {
  readonly setup: Setup;
  readonly value: string;
  readonly onInput: (text: string) => void;
}

/** A field for the player's own secret: its digits, or its colours' letters. */
export function SecretInput({ setup, value, onInput }: SecretInputProps): JSX.Element {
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
    />
  );
}
