import { parseCode } from '@kit/bulls-solver';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LevelSelect, SecretInput } from '../parts/fields.js';
import { describeSetup, keyOf } from '../setup.js';
import type { DuelTable } from '../state/duel.js';
import './duel.css';

/** The opponent and the player's own secret, which can be changed until the first guess. */
export function Terms({ table }: { readonly table: DuelTable }): JSX.Element {
  const { setup, rules, rivalGame, opponent } = table;
  // What is being typed. Once the field is left, it shows the secret that counts.
  const [typed, setTyped] = useState<string>();
  const agreed = parseCode(rivalGame.secret ?? '', rules);
  return (
    <div class="welcome terms">
      <p>
        <strong class="task">Find {describeSetup(setup)}</strong> before your opponent finds yours.
      </p>
      <label>
        Opponent
        <LevelSelect
          value={opponent}
          onChange={(chosen) => {
            table.agree({ opponent: chosen });
          }}
        />
      </label>
      <label>
        Your secret
        <SecretInput
          setup={setup}
          value={typed ?? agreed.map(keyOf).join('')}
          onInput={(secret) => {
            setTyped(secret);
            if (secret.trim().length >= rules.length) table.agree({ secret });
          }}
          onBlur={() => {
            if (typed) table.agree({ secret: typed });
            setTyped(undefined);
          }}
        />
      </label>
    </div>
  );
}
