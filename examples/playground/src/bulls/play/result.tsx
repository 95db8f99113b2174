import { formatShareText } from '@kit/bulls-solver/game';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button, Figures } from '../../shell/controls.js';
import { CopyButton } from '../../shell/copy-button.js';
import { reveal } from '../../shell/focus.js';
import { Code } from '../parts/code.js';
import { describeSetup, nameSetup } from '../setup.js';
import { countdown, today } from '../state/clock.js';
import { sessions } from '../state/current.js';
import { formatLink } from '../state/link.js';
import { NEW_GAME } from '../state/saved-games.js';
import type { Session } from '../state/session.js';
import { choose } from '../state/settings.js';
import { describePlay } from '../words.js';
import { NewDay } from './heading.js';

/** The result, and a link to the same game where a date or a seed names it. */
function formatResult({ mode, setup, game, play }: Session): string {
  const { date, seed } = game;
  const name = nameSetup(setup) === 'Custom' ? describeSetup(setup) : nameSetup(setup);
  const hasLink = mode !== 'duel' && (date ?? seed) !== null;
  return formatShareText(game, {
    title: `Bulls and Cows · ${date ?? (mode === 'dodging' ? 'dodging host' : mode)} · ${name}`,
    outcome: describePlay(play),
    link: hasLink ? formatLink({ mode, setup, seed, date }) : '',
  });
}

/** `isFresh` is whether the game has just ended, and the row that had the focus is gone. */
export function Result({ session, isFresh }: { session: Session; isFresh: boolean }): JSX.Element {
  const { mode, rules, secret, status, seed } = session.game;
  const isDaily = mode === 'daily';
  useLayoutEffect(() => {
    if (!isFresh) return;
    reveal('.result');
    reveal('.result h3', { focus: true });
  }, []);

  function playAgain(): void {
    if (isDaily) choose({ mode: 'practice' });
    else session.restart(NEW_GAME);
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
      {isDaily && <DailyFigures />}
      <div class="row">
        <CopyButton
          text={formatResult(session)}
          label={session.duel || seed === null ? 'Share' : 'Dare a friend'}
          class={isDaily ? 'primary' : undefined}
          shares
        />
        <Button icon={RotateCcw} class={isDaily ? undefined : 'primary'} once onClick={playAgain}>
          {isDaily ? 'Keep practising' : 'New game'}
        </Button>
      </div>
      {isDaily && <NewDay />}
    </div>
  );
}

function DailyFigures(): JSX.Element {
  const { daily, days } = sessions.value.results;
  const { streak, longestStreak } = daily.value;
  const next = today.value in days.value ? countdown.value : 'Now';
  return <Figures of={{ Streak: streak, 'Best streak': longestStreak, 'Next puzzle': next }} />;
}
