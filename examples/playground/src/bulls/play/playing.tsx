// The controls of a game under way. On a phone the keypad, the notes and the hints share one pad.
import { Lightbulb, NotebookPen, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Notes } from '../notes/notes.js';
import { isWide } from '../parts/hooks.js';
import type { Table } from '../state/table.js';
import { focusEntry } from './board.js';
import { GiveUp } from './give-up.js';
import { HintList, useHints } from './hints.js';
import { Keypad, Message } from './keypad.js';
import { useTyping } from './typing.js';

interface PlayingProps {
  readonly table: Table;
  /** The heading and the board. */
  readonly children: ComponentChildren;
}

export function Playing({ table, children }: PlayingProps): JSX.Element {
  const wide = isWide.value;
  const [chosen, setChosen] = useState<'keypad' | 'notes' | 'hints'>('keypad');
  const pad = wide ? 'keypad' : chosen;
  const hints = useHints(table);
  const areHintsPutAway = !wide && pad !== 'hints' && hints.taken > 0;

  function askHint(): void {
    if (!areHintsPutAway) hints.next();
    setChosen('hints');
  }
  function showKeypad(): void {
    setChosen('keypad');
  }
  useTyping(table, askHint);
  // The hints are of one turn.
  useLayoutEffect(() => {
    if (chosen === 'hints' && !hints.isWanted) showKeypad();
  });

  const hintList = <HintList table={table} hints={hints} onUse={showKeypad} />;
  const hintButton = (
    <button
      type="button"
      class="ask-hint"
      aria-disabled={!areHintsPutAway && hints.taken === hints.steps?.length}
      onClick={askHint}
    >
      <Lightbulb /> {areHintsPutAway ? 'My hints' : hints.taken > 0 ? 'Next hint' : 'Hint'}
    </button>
  );
  return (
    <div class="columns">
      <section
        class="panel table live"
        aria-label="Game"
        style={{ '--length': table.rules.length }}
      >
        {children}
        <div class="pad">
          <Message table={table} />
          {pad === 'keypad' && <Keypad table={table} />}
          {pad === 'notes' && <Notes table={table} />}
          {pad === 'hints' && (
            <div class="hint-pad">
              {hintList}
              <button
                type="button"
                class="icon plain"
                aria-label="Close the hints"
                onClick={() => {
                  showKeypad();
                  focusEntry();
                }}
              >
                <X />
              </button>
            </div>
          )}
          <div class="tools">
            {!wide && (
              <button
                type="button"
                aria-pressed={pad === 'notes'}
                onClick={() => {
                  setChosen(pad === 'notes' ? 'keypad' : 'notes');
                }}
              >
                <NotebookPen /> Notes
              </button>
            )}
            {!wide && hintButton}
            <GiveUp table={table} />
          </div>
        </div>
      </section>
      {wide && (
        <div class="side">
          <section class="panel stack" aria-labelledby="notes">
            <h2 id="notes">Notes</h2>
            <Notes table={table} />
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
