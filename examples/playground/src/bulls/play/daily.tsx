// What only the daily puzzle shows.
import { Flame, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { offerTakeBack } from '../../shell/notices.js';
import { count } from '../../shell/numbers.js';
import { Figures } from '../parts/figures.js';
import { countdown, today } from '../state/clock.js';
import { sessions } from '../state/current.js';
import { choose } from '../state/settings.js';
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
