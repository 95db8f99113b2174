// What there is to know of a level before writing: the rules, the hint, and the best so far.
import { englishMessages, explainVerdict, judge, type Level, type Rules } from '@kit/herbert-grid';
import { useSignal } from '@preact/signals';
import { Lightbulb, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { bind, Button, Segmented } from '../../shell/controls.js';
import { Confirm, opener } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { squaresOf } from '../board/shapes.js';
import { Listing, Warnings } from '../parts.js';
import { puzzle } from '../state/library.js';
import { draft, loadProgram } from '../state/program.js';
import { rules } from '../state/session.js';
import { shortestWin } from '../state/wins.js';
import { RULE_NAMES, RULE_NOTES } from '../wording.js';

function findObstacle(level: Level, options: { readonly rules: Rules }): string | undefined {
  if (squaresOf(level, 'white').length === 0) return englishMessages['no-white-pad']();
  // A program that only turns can be given no advice but that on the level itself.
  return explainVerdict(judge(level, 'l', options), level, 'l', options).advice.at(0)?.message;
}

/** Says why the level cannot be won, if it cannot. */
export function Obstacle(): JSX.Element {
  const { level } = puzzle.value;
  const text = useMemo(() => findObstacle(level, { rules: rules.value }), [level, rules.value]);
  return <Warnings texts={text ? [text] : []} />;
}

export function Briefing(): JSX.Element {
  const showsHint = useSignal(false);
  const { id, hint, solution } = puzzle.value;
  const best = shortestWin('player', puzzle.value, rules.value);
  const load =
    (from: 'best' | 'solution', source = '') =>
    (): void => {
      loadProgram(id, source, from);
    };
  const question = (
    <Confirm
      title="A solution"
      yes="Put it in the editor"
      no="Keep my program"
      onYes={load('solution', solution)}
    >
      <Listing source={solution ?? ''} />
    </Confirm>
  );
  function toggleHint(): void {
    showsHint.value = !showsHint.value;
    reveal('.hint');
  }
  return (
    <section class="panel stack briefing" aria-label="Rules and hints">
      <div class="row spread">
        <Segmented label="Rules" options={RULE_NAMES} {...bind(rules)} />
        <div class="row">
          <Button
            icon={Trophy}
            disabled={!best || best.source === draft.value}
            onClick={load('best', best?.source)}
          >
            Load my best
          </Button>
          {(hint ?? solution) && (
            <Button icon={Lightbulb} aria-expanded={showsHint.value} once onClick={toggleHint}>
              Hint
            </Button>
          )}
        </div>
      </div>
      <p class="muted">{RULE_NOTES[rules.value]}</p>
      <Obstacle />
      {(hint ?? solution) && showsHint.value && (
        <div class="aside hint">
          <Lightbulb />
          <p>{hint}</p>
          {solution && (
            <Button class="small" onClick={opener(question)}>
              Show a solution
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
