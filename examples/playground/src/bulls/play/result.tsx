import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { Code } from '../parts/code.js';
import { NEW_GAME } from '../state/saved-games.js';
import type { Session } from '../state/session.js';
import { describePlay } from '../words.js';
import { DailyFigures, KeepPractising, NewDay } from './daily.js';
import { Share } from './share.js';

interface ResultProps {
  readonly session: Session;
  /** Whether the game has just ended, and the row that had the focus is gone. */
  readonly isFresh: boolean;
}

export function Result({ session, isFresh }: ResultProps): JSX.Element {
  const { mode, rules, secret, status } = session.game;
  useLayoutEffect(() => {
    if (!isFresh) return;
    reveal('.result');
    reveal('.result h3', { focus: true });
  }, []);

  function playAgain(): void {
    session.restart(NEW_GAME);
    reveal('#entry', { focus: true });
  }

  return (
    <div class="result">
      <h3>{describePlay(session.play)}</h3>
      {status !== 'won' && secret !== null && (
        <p class="reveal">
          {mode === 'dodging' ? 'One code that fits is' : 'The secret was'}{' '}
          <Code code={secret} rules={rules} inline />
        </p>
      )}
      {mode === 'daily' && <DailyFigures />}
      <div class="row">
        <Share session={session} />
        {mode === 'daily' ? (
          <KeepPractising />
        ) : (
          <Button icon={RotateCcw} class="primary" once onClick={playAgain}>
            New game
          </Button>
        )}
      </div>
      {mode === 'daily' && <NewDay />}
    </div>
  );
}
