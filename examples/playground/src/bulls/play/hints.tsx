import type { Suggestion } from '@kit/bulls-solver';
import type { Hint } from '@kit/bulls-solver/coach';
import { recordHint, type Game } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { positionOf, useAnswer, waiting } from '../coach/client.js';
import { addNotes } from '../notes/marks.js';
import { Prose } from '../parts/code.js';
import { useCurrentInView } from '../parts/hooks.js';
import type { Session } from '../state/session.js';
import { countGuesses } from '../words.js';

export interface Hints {
  /** The steps that were taken in this turn. */
  readonly taken: number;
  readonly isWanted: boolean;
  /** Every step, once the coach has worked them out. */
  readonly steps: readonly Hint[] | undefined;
  readonly next: () => void;
}

export function useHints(session: Session): Hints {
  const { game } = session;
  // Read afresh, as keys can come faster than the page is drawn.
  const taken = (): number => session.game.hints.at(-1) ?? 0;
  const turn = (): string => `${session.key} ${session.game.history.length}`;
  const [askedIn, setAskedIn] = useState<string>();
  const isWanted = taken() > 0 || askedIn === turn();
  const steps = useAnswer(isWanted && ((coach) => coach.listHints(positionOf(game))), [
    game.history,
  ]);
  // The first step counts only once it has come.
  useLayoutEffect(() => {
    if (steps && taken() === 0 && askedIn === turn()) session.update(recordHint);
  });
  return {
    taken: taken(),
    isWanted,
    steps,
    next() {
      if (!steps || taken() === 0) setAskedIn(turn());
      else if (taken() < steps.length) session.update(recordHint);
    },
  };
}

interface HintListProps {
  readonly session: Session;
  readonly hints: Hints;
  /** Called when the player has acted on a hint. */
  readonly onUse: () => void;
}

export function HintList({ session, hints, onUse }: HintListProps): JSX.Element {
  const { taken, isWanted, steps = [] } = hints;
  const shown = steps.slice(0, taken);
  const ref = useCurrentInView(shown.length);
  const move = steps.find((hint) => hint.kind === 'move')?.suggestion;

  const use = (hint: Hint) => (): void => {
    if (hint.kind === 'facts') session.update((game) => addNotes(game, hint.marks));
    if (hint.kind === 'move') session.fill(hint.suggestion.guess);
    onUse();
  };

  return (
    <div class="hints" ref={ref} role="log" aria-label="Hints" tabIndex={isWanted ? 0 : undefined}>
      {isWanted && !hints.steps && <p class="muted">{waiting('Thinking…')}</p>}
      {shown.map((hint, index) => (
        <p key={hint.kind} class="hint">
          <span class="step">
            {index + 1}/{steps.length}
          </span>
          <span>
            <Prose message={hint} rules={session.rules} />{' '}
            {hint.kind === 'count' && move && describeChance(session.game, move)}
            {(hint.kind === 'facts' || hint.kind === 'move') && (
              <Button class="link" onClick={use(hint)}>
                {' '}
                {hint.kind === 'facts' ? 'Add to notes' : 'Fill it in'}
              </Button>
            )}
          </span>
        </p>
      ))}
    </div>
  );
}

/** How the game stands against its limit, if it has one. */
function describeChance({ maxGuesses, history }: Game, { winChance, exact }: Suggestion): string {
  if (winChance === undefined) return '';
  const left = `You have ${countGuesses(maxGuesses - history.length)} left`;
  if (winChance === 1)
    return `${left}, which ${exact ? 'is' : 'should be'} enough with the best play.`;
  const percent = Math.min(99, Math.round(100 * winChance));
  const chance = percent === 0 ? 'under 1%' : `${exact ? '' : 'about '}${percent}%`;
  return `${left}: with the best play, the chance to finish in time is ${chance}.`;
}
