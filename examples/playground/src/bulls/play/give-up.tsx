import { giveUp } from '@kit/bulls-solver/game';
import { Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { Confirm, opener } from '../../shell/dialog.js';
import type { Session } from '../state/session.js';

/** It asks first, since a secret that has been seen cannot be taken back. */
export function GiveUp({ session }: { readonly session: Session }): JSX.Element {
  const { key, mode } = session;
  function end(): void {
    // Another tab may have replaced the game meanwhile.
    if (session.key === key) session.update(giveUp);
  }
  const question = (
    <Confirm title="Give up?" yes="Give up" no="Keep playing" onYes={end}>
      <p>
        You will see the secret and the review. The game counts as lost
        {mode === 'daily' && ', which ends a streak'}.
      </p>
    </Confirm>
  );
  return (
    <Button icon={Flag} class="plain quit" onClick={opener(question)}>
      Give up
    </Button>
  );
}
