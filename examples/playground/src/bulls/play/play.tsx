// A game in which the player guesses. On a phone the keypad, the notes and the hints share one pad.
import { giveUp } from '@kit/bulls-solver/game';
import { Flag, Lightbulb, NotebookPen, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { Confirm, opener } from '../../shell/dialog.js';
import { Notes } from '../notes/notes.js';
import { isWide } from '../parts/hooks.js';
import { ReviewPanel } from '../review/review.js';
import type { Session } from '../state/session.js';
import { Board, focusEntry } from './board.js';
import { Heading } from './heading.js';
import { HintList, useHints } from './hints.js';
import { Keypad, Message, useTyping } from './keypad.js';
import { Result } from './result.js';
import './play.css';

/** It asks first, since a secret that has been seen cannot be taken back. */
function GiveUp({ session }: { readonly session: Session }): JSX.Element {
  const { key, mode } = session;
  function end(): void {
    // Another tab may have replaced the game meanwhile.
    if (session.key === key) session.update(giveUp);
  }
  const question = (
    <Confirm title="Give up?" yes="Give up" no="Keep playing" onYes={end}>
      <p>
        You will see the secret and the review. The game counts as lost
        {mode === 'daily' && ', which ends a streak'}.
      </p>
    </Confirm>
  );
  return (
    <Button icon={Flag} class="plain quit" onClick={opener(question)}>
      Give up
    </Button>
  );
}

function Sheet({ session }: { readonly session: Session }): JSX.Element {
  return (
    <div class="sheet">
      <Heading session={session} />
      <Board session={session} />
    </div>
  );
}

function Playing({ session }: { readonly session: Session }): JSX.Element {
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
        <Sheet session={session} />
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

export function Play({ session }: { readonly session: Session }): JSX.Element {
  const wasPlaying = useRef(false);
  wasPlaying.current ||= session.isPlaying;
  if (session.isPlaying) return <Playing session={session} />;
  return (
    <div class="columns">
      <section class="panel table" aria-label="Game">
        <Sheet session={session} />
        <Result session={session} isFresh={wasPlaying.current} />
      </section>
      <ReviewPanel game={session.game} />
    </div>
  );
}
