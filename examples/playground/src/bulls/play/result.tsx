import { describeOutcome, summarizeStatistics } from '@kit/bulls-solver/game';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Code } from '../parts/code.js';
import { Figures } from '../parts/figures.js';
import { countdown, today } from '../state/clock.js';
import { choose } from '../state/settings.js';
import { openStatistics } from '../state/statistics.js';
import type { Table } from '../state/table.js';
import { Share } from './share.js';

interface ResultProps {
  readonly table: Table;
  /** Whether the game has just ended, and the row that had the focus is gone. */
  readonly isFresh: boolean;
}

export function Result({ table, isFresh }: ResultProps): JSX.Element {
  const game = table.game.value;
  const { mode, rules, secret, status } = game;
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isFresh) title.current?.focus();
  }, []);
  return (
    <div class="result">
      <h3 ref={title} tabIndex={-1}>
        {describeOutcome(game).text}
      </h3>
      {status === 'lost' && secret !== null && (
        <p class="reveal">
          {mode === 'dodging' ? 'One code that fits is' : 'The secret was'}{' '}
          <Code code={secret} rules={rules} inline />
        </p>
      )}
      {mode === 'daily' && <DailyFigures table={table} />}
      <div class="row">
        <Share game={game} setup={table.setup} />
        <button
          type="button"
          class={mode === 'daily' ? undefined : 'primary'}
          onClick={() => {
            if (mode === 'daily') choose({ mode: 'practice' });
            else table.restart();
          }}
        >
          <RotateCcw /> {mode === 'daily' ? 'Keep practising' : 'New game'}
        </button>
      </div>
    </div>
  );
}

function DailyFigures({ table }: { readonly table: Table }): JSX.Element {
  const summary = summarizeStatistics(openStatistics(table.setup).value, today.value);
  return (
    <Figures
      of={{
        Streak: summary.streak,
        'Best streak': summary.longestStreak,
        'Next puzzle': table.game.value.date === today.value ? countdown.value : 'Now',
      }}
    />
  );
}
