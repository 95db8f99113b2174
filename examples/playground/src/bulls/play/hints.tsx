import type { Hint, Mark } from '@kit/bulls-solver/coach';
import { recordHint, toggleNote, type Game } from '@kit/bulls-solver/game';
import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { coach, useAnswer } from '../coach/client.js';
import { Prose } from '../parts/code.js';
import { useCurrentInView } from '../parts/hooks.js';
import type { Table } from '../state/table.js';
import { focusEntry } from './board.js';
import { hasMark } from './notes.js';

interface Hints {
  /** The steps that were asked for in this turn. */
  readonly taken: number;
  /** Every step, once the coach has worked them out. */
  readonly steps: readonly Hint[] | undefined;
  readonly isSpent: boolean;
  readonly next: () => void;
}

export function useHints(table: Table): Hints {
  const { rules, history, hints } = table.game.value;
  const taken = hints[history.length];
  const steps = useAnswer(
    () => (taken > 0 ? coach.listHints({ rules, history }) : undefined),
    [history, taken > 0],
  );
  // Read afresh, as keys can come faster than the page is drawn.
  const isSpent = (): boolean => (table.game.value.hints.at(-1) ?? 0) >= (steps?.length ?? 1);
  return {
    taken,
    steps,
    isSpent: isSpent(),
    next() {
      if (!isSpent()) table.update(recordHint);
    },
  };
}

interface HintButtonProps {
  readonly hints: Hints;
  readonly onAsk?: () => void;
}

export function HintButton({ hints, onAsk }: HintButtonProps): JSX.Element {
  return (
    <button
      type="button"
      aria-disabled={hints.isSpent}
      onClick={() => {
        hints.next();
        onAsk?.();
      }}
    >
      <Lightbulb /> {hints.taken > 0 ? 'Next hint' : 'Hint'}
    </button>
  );
}

interface HintListProps {
  readonly table: Table;
  readonly hints: Hints;
}

export function HintList({ table, hints: { taken, steps } }: HintListProps): JSX.Element {
  const shown = steps?.slice(0, taken) ?? [];
  const ref = useCurrentInView(shown.length);
  return (
    <div class="hints" ref={ref} role="log" aria-label="Hints" tabIndex={taken > 0 ? 0 : undefined}>
      {taken > 0 && !steps && <p class="muted">Thinking…</p>}
      {shown.map((hint, index) => (
        <p key={hint.kind} class="hint">
          <span class="step">
            {index + 1}/{steps?.length}
          </span>
          <span>
            <Prose text={hint.text} rules={table.rules} /> <Shortcut table={table} hint={hint} />
          </span>
        </p>
      ))}
    </div>
  );
}

function addNotes(game: Game, marks: readonly Mark[]): Game {
  return marks.reduce((at, mark) => (hasMark(at.notes, mark) ? at : toggleNote(at, mark)), game);
}

/** Acts on a hint in one press. */
function Shortcut({ table, hint }: { table: Table; hint: Hint }): JSX.Element | null {
  if (hint.kind !== 'facts' && hint.kind !== 'move') return null;
  return (
    <button
      type="button"
      class="link"
      onClick={() => {
        if (hint.kind === 'facts') table.update((game) => addNotes(game, hint.marks));
        else table.fill(hint.suggestion.guess);
        focusEntry();
      }}
    >
      {hint.kind === 'facts' ? 'Add to notes' : 'Fill it in'}
    </button>
  );
}
