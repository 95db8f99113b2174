// What there is to know of a level before writing: the rules, the hint, and the best so far.
import { useSignal } from '@preact/signals';
import { Lightbulb, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { reveal } from '../../shell/focus.js';
import { ask } from '../../shell/question.js';
import { Segmented } from '../../shell/segmented.js';
import { Listing } from '../editor/listing.js';
import { RULE_NAMES, RULE_NOTES } from '../rules.js';
import { puzzle } from '../state/library.js';
import { draft, loadProgram } from '../state/program.js';
import { rules } from '../state/session.js';
import { shortestWin } from '../state/wins.js';
import { Obstacle } from './obstacle.js';

async function showSolution(id: string, source: string): Promise<void> {
  const isWanted = await ask({
    title: 'A solution',
    body: <Listing source={source} />,
    yes: 'Put it in the editor',
    no: 'Keep my program',
  });
  if (isWanted) loadProgram(id, source, 'solution');
}

export function Briefing(): JSX.Element {
  const showsHint = useSignal(false);
  const { id, builtIn } = puzzle.value;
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
          <button
            type="button"
            aria-disabled={!best || best.source === draft.value}
            onClick={() => {
              if (best) loadProgram(id, best.source, 'best');
            }}
          >
            <Trophy /> Load my best
          </button>
          {builtIn && (
            <button
              type="button"
              aria-expanded={showsHint.value}
              onClick={() => {
                showsHint.value = !showsHint.value;
                reveal('.hint');
              }}
            >
              <Lightbulb /> Hint
            </button>
          )}
        </div>
      </div>
      <p class="muted">{RULE_NOTES[rules.value]}</p>
      <Obstacle />
      {builtIn && showsHint.value && (
        <div class="aside hint">
          <Lightbulb />
          <p>{builtIn.hint}</p>
          <button
            type="button"
            class="small"
            onClick={() => void showSolution(id, builtIn.solution)}
          >
            Show a solution
          </button>
        </div>
      )}
    </section>
  );
}
