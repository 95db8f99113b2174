import { Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { offerTakeBack } from '../../shell/notices.js';
import { count } from '../../shell/words.js';
import { positionOf, useAnswer } from '../coach/client.js';
import { Code } from '../parts/code.js';
import { today } from '../state/clock.js';
import { sessions } from '../state/current.js';
import type { Session } from '../state/session.js';
import { MODES } from '../state/settings.js';
import { describeDate } from '../words.js';

function playToday(): void {
  const { daily } = sessions.value;
  const { key, play, isPlaying } = daily;
  daily.showDaily(today.value);
  reveal('#entry', { focus: true });
  if (!isPlaying || play.game.history.length === 0) return;
  offerTakeBack(
    `You left the puzzle of ${describeDate(key)}. It counts as lost until you win it.`,
    () => {
      daily.showDaily(key);
    },
  );
}

/** Says so, if the puzzle on show is not today's. */
export function NewDay(): JSX.Element | null {
  const { key: date, isPlaying } = sessions.value.daily;
  if (date === today.value) return null;
  return (
    <div class="callout new-day" role="status">
      <p>
        {date < today.value ? 'A new puzzle is out.' : 'Today has another puzzle.'}
        {isPlaying && ' This one still counts if you finish it.'}
      </p>
      <Button once onClick={playToday}>
        Play today’s
      </Button>
    </div>
  );
}

function Streak(): JSX.Element | null {
  const { streak } = sessions.value.results.daily.value;
  if (streak === 0) return null;
  return (
    <span class="badge streak" role="img" aria-label={`Streak: ${count(streak, 'day')}`}>
      <Flame /> {streak}
    </span>
  );
}

export function Heading({ session }: { readonly session: Session }): JSX.Element {
  const { mode, rules, duel, isPlaying } = session;
  const { date, history, maxGuesses } = session.game;
  return (
    <>
      <header class="heading">
        <h2>{date === null ? MODES[mode] : describeDate(date)}</h2>
        {mode === 'daily' && <Streak />}
        {duel && (
          <span class="muted small">
            Yours is <Code code={duel.sides[1].game.secret ?? ''} rules={rules} inline />
          </span>
        )}
        {mode === 'dodging' && isPlaying && <Hideouts session={session} />}
        {isPlaying && (
          <span class="badge">
            Guess {Math.min(history.length + 1, maxGuesses)}
            {(mode === 'daily' || duel) && `/${maxGuesses}`}
          </span>
        )}
      </header>
      {mode === 'daily' && isPlaying && <NewDay />}
    </>
  );
}

/** How cornered the dodging host is. */
function Hideouts({ session: { game } }: { readonly session: Session }): JSX.Element | null {
  const left = useAnswer((coach) => coach.countCandidates(positionOf(game)), [game.history]);
  return left === undefined ? null : <span class="badge">{count(left, 'code')} left</span>;
}
