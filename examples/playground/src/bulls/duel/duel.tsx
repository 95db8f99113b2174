// What a duel adds to the board.
import { BullsError, parseCode, score } from '@kit/bulls-solver';
import type { Duel, OpponentName } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Select } from '../../shell/controls.js';
import { capitalize } from '../../shell/words.js';
import { waiting } from '../coach/client.js';
import { Code, Score } from '../parts/code.js';
import { LEVELS, SecretInput } from '../parts/fields.js';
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
  function pick(chosen: OpponentName): void {
    session.agree(chosen, agreed);
  }
  useEffect(() => () => (session.secretProblem = undefined), []);

  return (
    <div class="welcome terms">
      <p>
        <strong class="task">Find {describeSetup(setup)}</strong> before your opponent finds yours.
      </p>
      <label>
        Opponent
        <Select options={LEVELS} value={opponent} onChange={pick} />
      </label>
      <label>
        Your secret
        <SecretInput
          setup={setup}
          value={typed ?? parseCode(agreed, rules).map(keyOf).join('')}
          onChange={propose}
        />
      </label>
    </div>
  );
}

/** The opponent's guess in one round, counted from 0. */
export function RivalTurn({ duel, index }: { duel: Duel; index: number }): JSX.Element {
  const { opponent, game } = duel.sides[1];
  const turn = game.history.at(index);
  const { rules } = game;
  return (
    <p class={turn?.reply.bulls === rules.length ? 'rival cracked' : 'rival'} aria-live="polite">
      {capitalize(opponent ?? '')}
      {turn ? <Code code={turn.guess} rules={rules} inline /> : <span>{waiting('Thinking…')}</span>}
      {turn && <Score reply={turn.reply} length={rules.length} />}
    </p>
  );
}
