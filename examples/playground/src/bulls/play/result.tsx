import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { reveal } from '../../shell/focus.js';
import { Code } from '../parts/code.js';
import { DailyTable } from '../state/daily.js';
import type { Table } from '../state/table.js';
import { withUndo } from '../state/undo.js';
import { DailyFigures, KeepPractising, NewDay } from './daily.js';
import { Share } from './share.js';

interface ResultProps {
  readonly table: Table;
  /** Whether the game has just ended, and the row that had the focus is gone. */
  readonly isFresh: boolean;
}

export function Result({ table, isFresh }: ResultProps): JSX.Element {
  const { mode, rules, secret, status } = table.game;
  useLayoutEffect(() => {
    if (!isFresh) return;
    reveal('.result');
    reveal('.result h3', { focus: true });
  }, []);

  function playAgain(): void {
    withUndo(table, 'New game', () => {
      table.restart();
    });
    reveal('#entry', { focus: true });
  }

  return (
    <div class="result">
      <h3>{table.outcome}</h3>
      {status !== 'won' && secret !== null && (
        <p class="reveal">
          {mode === 'dodging' ? 'One code that fits is' : 'The secret was'}{' '}
          <Code code={secret} rules={rules} inline />
        </p>
      )}
      {table instanceof DailyTable && <DailyFigures table={table} />}
      <div class="row">
        <Share table={table} />
        {mode === 'daily' ? (
          <KeepPractising />
        ) : (
          <button type="button" class="primary" onClick={playAgain}>
            <RotateCcw /> New game
          </button>
        )}
      </div>
      {table instanceof DailyTable && <NewDay table={table} />}
    </div>
  );
}
