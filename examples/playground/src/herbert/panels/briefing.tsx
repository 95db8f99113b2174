// What there is to know of a level before writing: the rules, the hint, and the best so far.
import { useSignal } from '@preact/signals';
import { findUnreachablePads, type Rules } from '@kit/herbert-grid';
import { Lightbulb, TriangleAlert, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Segmented } from '../../shell/segmented.js';
import { squaresOf } from '../board/shapes.js';
import { openDialog } from '../state/dialogs.js';
import { draft, loadProgram } from '../state/program.js';
import { shortestWin } from '../state/progress.js';
import { puzzle, rules } from '../state/session.js';
import { counted, place } from '../wording.js';

export const RULE_NAMES: Record<Rules, string> = {
  strict: 'Strict',
  classic: 'Classic',
  hoj: 'HOJ',
};

export const RULE_NOTES: Record<Rules, string> = {
  strict: 'A gray pad ends the run.',
  classic: 'A gray pad releases all the white ones, and the run goes on.',
  hoj: 'As classic, with the stricter syntax and step count of Herbert Online Judge.',
};

/** Says why the level cannot be won, if it cannot. */
export function Obstacle(): JSX.Element | null {
  const { level } = puzzle.value;
  const text = useMemo(() => {
    if (squaresOf(level, 'white').length === 0) return 'This level needs a white pad.';
    const cutOff = findUnreachablePads(level, { rules: rules.value });
    if (cutOff.length === 0) return null;
    return `This level cannot be won under ${RULE_NAMES[rules.value]} rules: the robot is cut off from ${counted(cutOff.length, 'white pad')}, starting at ${place(cutOff[0])}.`;
  }, [level, rules.value]);
  if (text === null) return null;
  return (
    <p class="aside warning">
      <TriangleAlert /> {text}
    </p>
  );
}

export function Briefing(): JSX.Element {
  const showsHint = useSignal(false);
  const { builtIn } = puzzle.value;
  const best = shortestWin('best', puzzle.value, rules.value);
  return (
    <section class="panel stack briefing" aria-label="Rules and hints">
      <div class="row spread">
        <Segmented
          label="Rules"
          options={RULE_NAMES}
          value={rules.value}
          onChange={(chosen) => (rules.value = chosen)}
        />
        <div class="row">
          {best && best.source !== draft.value && (
            <button
              type="button"
              onClick={() => {
                loadProgram(best.source);
              }}
            >
              <Trophy /> Load my best
            </button>
          )}
          {builtIn && (
            <button
              type="button"
              aria-expanded={showsHint.value}
              onClick={() => (showsHint.value = !showsHint.value)}
            >
              <Lightbulb /> Hint
            </button>
          )}
        </div>
      </div>
      <p class="muted">{RULE_NOTES[rules.value]}</p>
      <Obstacle />
      {builtIn && showsHint.value && (
        <div class="aside">
          <Lightbulb />
          <p>{builtIn.hint}</p>
          <button type="button" class="small" onClick={() => (openDialog.value = 'solution')}>
            Show a solution
          </button>
        </div>
      )}
    </section>
  );
}
