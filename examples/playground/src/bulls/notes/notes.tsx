import type { NotesCheck } from '@kit/bulls-solver/coach';
import { setNotes } from '@kit/bulls-solver/game';
import { useSignal } from '@preact/signals';
import { CircleCheck, CircleQuestionMark, CircleX } from 'lucide-preact';
import type { JSX } from 'preact';
import { bind, Button, Segmented } from '../../shell/controls.js';
import { offerTakeBack } from '../../shell/notices.js';
import { count } from '../../shell/words.js';
import { positionOf, useAnswer } from '../coach/client.js';
import { isWide } from '../parts/hooks.js';
import type { Session } from '../state/session.js';
import { Grid } from './grid.js';
import { addNotes, type Tool } from './marks.js';
import './notes.css';

const TOOLS = { cross: 'Cross out', pin: 'Pin' };

export function Notes({ session }: { readonly session: Session }): JSX.Element {
  const { history, notes } = session.game;
  const tool = useSignal<Tool>('cross');
  // A check is of the notes as they were: any change puts it away.
  const state = JSON.stringify([history, notes]);
  const checked = useSignal('');
  const check = useAnswer(
    checked.value === state && ((coach) => coach.checkNotes(positionOf(session.game), notes)),
    [state],
  );

  function erase(): void {
    const { key } = session;
    session.update((game) => setNotes(game, []));
    offerTakeBack('Erased your notes.', () => {
      if (session.key !== key) throw new Error('Bring that game back first.');
      session.update((game) => addNotes(game, notes));
    });
  }

  return (
    <div class="notes">
      <Grid session={session} tool={tool.value} check={check} />
      <div class="row">
        <Segmented label="What a press does" options={TOOLS} {...bind(tool)} />
        <Button onClick={() => (checked.value = state)}>Check</Button>
        <Button disabled={notes.length === 0} onClick={erase}>
          Erase all
        </Button>
      </div>
      <div class="verdicts" role="status" aria-label="Check" tabIndex={check && 0}>
        {check && <Verdicts check={check} />}
      </div>
      {isWide.value && !check && (
        <p class="muted guide">
          Mark a {session.entry.noun} in the top row, or in one place below it. Check tells which of
          your notes the replies prove.
        </p>
      )}
    </div>
  );
}

function Verdicts({ check }: { readonly check: NotesCheck }): JSX.Element {
  const { verdicts, missed, remaining } = check;
  const [wrong, unproven, proven] = (['wrong', 'unproven', 'proven'] as const).map((kind) =>
    verdicts.filter(({ verdict }) => verdict === kind),
  );
  const tally =
    verdicts.length === 0
      ? 'You have no notes yet.'
      : `The replies prove ${proven.length} of your ${count(verdicts.length, 'note')}.`;
  return (
    <>
      {[...wrong, ...unproven].map(({ verdict, text }) => (
        <p key={text} class={verdict}>
          {verdict === 'wrong' ? <CircleX /> : <CircleQuestionMark />} {text}
        </p>
      ))}
      {remaining === 0 && wrong.length === 0 && (
        <p class="wrong">
          <CircleX /> These notes cannot all be true together.
        </p>
      )}
      <p class="proven">
        <CircleCheck /> {tally}{' '}
        {missed.length > 0
          ? `There ${missed.length > 1 ? 'are' : 'is'} ${count(missed.length, 'more fact')} to find.`
          : 'Nothing else is certain.'}
      </p>
    </>
  );
}
