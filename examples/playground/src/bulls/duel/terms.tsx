import { BullsError, parseCode, score } from '@kit/bulls-solver';
import type { Duel } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LevelSelect, SecretInput } from '../parts/fields.js';
import { describeSetup, keyOf, spellCode } from '../setup.js';
import type { Session } from '../state/session.js';
import './duel.css';

/** The opponent and the player's own secret, which can be changed until the first guess. */
export function Terms({ session, duel }: { session: Session; duel: Duel }): JSX.Element {
  const { setup, rules, entry } = session;
  const opponent = duel.sides[1].opponent ?? 'perfect';
  const agreed = duel.sides[1].game.secret ?? '';
  const [typed, setTyped] = useState<string>();

  /** A secret that the rules refuse stays in the field, and no guess is played until it is fixed. */
  function propose(text: string): void {
    setTyped(text);
    try {
      const secret = spellCode(text, rules);
      // Scoring checks the code as a secret, and says so if it is none.
      score(secret, agreed, rules);
      session.agree(opponent, secret);
      session.secretProblem = undefined;
    } catch (error) {
      if (!(error instanceof BullsError)) throw error;
      session.secretProblem = error.message;
    }
    entry.reset();
    if (session.secretProblem && text.trim().length >= rules.length)
      entry.refuse(session.secretProblem);
  }
  useEffect(() => () => (session.secretProblem = undefined), []);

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
            session.agree(chosen, agreed);
          }}
        />
      </label>
      <label>
        Your secret
        <SecretInput
          setup={setup}
          value={typed ?? parseCode(agreed, rules).map(keyOf).join('')}
          onInput={propose}
        />
      </label>
    </div>
  );
}
