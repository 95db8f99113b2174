// The controls of a game under way. On a phone the keypad, the notes and the hints share one pad.
import { Lightbulb, NotebookPen, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { Notes } from '../notes/notes.js';
import { isWide } from '../parts/hooks.js';
import type { Session } from '../state/session.js';
import { focusEntry } from './board.js';
import { GiveUp } from './give-up.js';
import { HintList, useHints } from './hints.js';
import { Keypad, Message } from './keypad.js';
import { useTyping } from './typing.js';

interface PlayingProps {
  readonly session: Session;
  /** The heading and the board. */
  readonly children: ComponentChildren;
}

export function Playing({ session, children }: PlayingProps): JSX.Element {
  const wide = isWide.value;
  const [chosen, setChosen] = useState<'keypad' | 'notes' | 'hints'>('keypad');
  const pad = wide ? 'keypad' : chosen;
  const hints = useHints(session);
  const areHintsPutAway = !wide && pad !== 'hints' && hints.taken > 0;

  function askHint(): void {
    if (!areHintsPutAway) hints.next();
    setChosen('hints');
  }
  function showKeypad(): void {
    setChosen('keypad');
    focusEntry();
  }
  function toggleNotes(): void {
    setChosen(pad === 'notes' ? 'keypad' : 'notes');
  }
  useTyping(session, askHint);
  // The hints are of one turn.
  useLayoutEffect(() => {
    if (chosen === 'hints' && !hints.isWanted) setChosen('keypad');
  });

  const hintList = <HintList session={session} hints={hints} onUse={showKeypad} />;
  const hintButton = (
    <Button
      icon={Lightbulb}
      class="ask-hint"
      disabled={!areHintsPutAway && hints.taken === hints.steps?.length}
      once
      onClick={askHint}
    >
      {areHintsPutAway ? 'My hints' : hints.taken > 0 ? 'Next hint' : 'Hint'}
    </Button>
  );
  return (
    <div class="columns">
      <section
        class="panel table live"
        aria-label="Game"
        style={{ '--length': session.rules.length }}
      >
        {children}
        <div class="pad">
          <Message session={session} />
          {pad === 'keypad' && <Keypad session={session} />}
          {pad === 'notes' && <Notes session={session} />}
          {pad === 'hints' && (
            <div class="hint-pad">
              {hintList}
              <Button icon={X} label="Close the hints" class="plain" onClick={showKeypad} />
            </div>
          )}
          <div class="tools">
            {!wide && (
              <Button icon={NotebookPen} aria-pressed={pad === 'notes'} onClick={toggleNotes}>
                Notes
              </Button>
            )}
            {!wide && hintButton}
            <GiveUp session={session} />
          </div>
        </div>
      </section>
      {wide && (
        <div class="side">
          <section class="panel stack" aria-labelledby="notes">
            <h2 id="notes">Notes</h2>
            <Notes session={session} />
          </section>
          <section class="panel" aria-labelledby="hints">
            <div class="row spread">
              <div>
                <h2 id="hints">Hints</h2>
                <p class="muted small">Step by step, from a nudge to the move.</p>
              </div>
              {hintButton}
            </div>
            {hintList}
          </section>
        </div>
      )}
    </div>
  );
}
