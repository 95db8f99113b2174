import { OPPONENTS, type OpponentName } from '@kit/bulls-solver/game';
import { CircleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { Input, type Bound } from '../../shell/controls.js';
import { capitalize } from '../../shell/words.js';
import type { Setup } from '../setup.js';

/** The opponents, each with its average in the classic game. */
export const LEVELS = Object.fromEntries(
  Object.values(OPPONENTS).map(({ name, mean }) => [
    name,
    `${capitalize(name)}: ${mean.toFixed(2)} guesses`,
  ]),
) as Record<OpponentName, string>;

/** A field for the player's own secret: its digits, or its colours' letters. */
export function SecretInput({ setup, ...text }: Bound<string> & { setup: Setup }): JSX.Element {
  return (
    <Input
      {...text}
      class="secret"
      inputMode={setup.kind === 'digits' ? 'numeric' : 'text'}
      maxLength={60}
      placeholder={(setup.kind === 'digits' ? '123450' : 'RYGBPW').slice(0, setup.length)}
    />
  );
}

/** Why the last key or reply was refused. */
export function Refusal({ text }: { readonly text: string }): JSX.Element {
  return (
    <p class="refusal">
      <CircleAlert /> {text}
    </p>
  );
}
