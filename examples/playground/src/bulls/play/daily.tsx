// What only the daily puzzle shows.
import { dailySecret, type DailyResult } from '@kit/bulls-solver/game';
import { Flame, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { offerTakeBack } from '../../shell/notices.js';
import { count } from '../../shell/numbers.js';
import { Code } from '../parts/code.js';
import { Figures } from '../parts/figures.js';
import { countdown, today } from '../state/clock.js';
import { sessions } from '../state/current.js';
import { choose } from '../state/settings.js';
import { countGuesses, describeDate } from '../words.js';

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

function practise(): void {
  choose({ mode: 'practice' });
  reveal('#entry', { focus: true });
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

export function Streak(): JSX.Element | null {
  const { streak } = sessions.value.results.daily.value;
  if (streak === 0) return null;
  return (
    <span class="badge streak" role="img" aria-label={`Streak: ${count(streak, 'day')}`}>
      <Flame /> {streak}
    </span>
  );
}

export function DailyFigures(): JSX.Element {
  const { daily, days } = sessions.value.results;
  const { streak, longestStreak } = daily.value;
  const next = today.value in days.value ? countdown.value : 'Now';
  return <Figures of={{ Streak: streak, 'Best streak': longestStreak, 'Next puzzle': next }} />;
}

export function KeepPractising(): JSX.Element {
  return (
    <Button icon={RotateCcw} once onClick={practise}>
      Keep practising
    </Button>
  );
}

/** A puzzle of which an earlier release kept only the result. */
export function Recorded({ won, guesses }: DailyResult): JSX.Element {
  const { key: date, rules } = sessions.value.daily;
  return (
    <section class="panel table recorded" aria-label="Game">
      <header class="heading">
        <h2>{describeDate(date)}</h2>
      </header>
      <div class="result">
        <h3>
          You {won ? 'won this one in' : 'lost this one after'} {countGuesses(guesses)}
        </h3>
        <p class="reveal">
          The secret was <Code code={dailySecret(date, rules)} rules={rules} inline />
        </p>
        <DailyFigures />
        <div class="row">
          <KeepPractising />
        </div>
        <NewDay />
      </div>
    </section>
  );
}
