// What there is to know of a level before writing: the rules, the hint, and the best so far.
import { useSignal } from '@preact/signals';
import { Lightbulb, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Confirm, opener } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { Button, Segmented } from '../../shell/controls.js';
import { Listing } from '../parts/listing.js';
import { RULE_NAMES, RULE_NOTES } from '../rules.js';
import { puzzle } from '../state/library.js';
import { draft, loadProgram } from '../state/program.js';
import { rules } from '../state/session.js';
import { shortestWin } from '../state/wins.js';
import { Obstacle } from './obstacle.js';

function Solution({ id, source }: { id: string; source: string }): JSX.Element {
  const load = (): void => {
    loadProgram(id, source, 'solution');
  };
  return (
    <Confirm title="A solution" yes="Put it in the editor" no="Keep my program" onYes={load}>
      <Listing source={source} />
    </Confirm>
  );
}

export function Briefing(): JSX.Element {
  const showsHint = useSignal(false);
  const { id, hint, solution } = puzzle.value;
  const best = shortestWin('player', puzzle.value, rules.value);
  function loadBest(): void {
    if (best) loadProgram(id, best.source, 'best');
  }
  function toggleHint(): void {
    showsHint.value = !showsHint.value;
    reveal('.hint');
  }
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
          <Button icon={Trophy} disabled={!best || best.source === draft.value} onClick={loadBest}>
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
            <Button class="small" onClick={opener(<Solution id={id} source={solution} />)}>
              Show a solution
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
