import { giveUp } from '@kit/bulls-solver/game';
import { Flag, NotebookPen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Confirm } from '../parts/confirm.js';
import { isWide } from '../parts/hooks.js';
import { ReviewPanel } from '../review/review.js';
import type { Table } from '../state/table.js';
import { Board } from './board.js';
import { Heading } from './heading.js';
import { HintButton, HintList, useHints } from './hints.js';
import { Keypad, Message, useTyping } from './keypad.js';
import { Notes } from './notes.js';
import { Result } from './result.js';
import './play.css';

/** A game in which the player guesses. */
export function Play({ table }: { readonly table: Table }): JSX.Element {
  const game = table.game.value;
  const wasPlaying = useRef(false);
  if (game.status === 'playing') {
    wasPlaying.current = true;
    return <Playing table={table} />;
  }
  return (
    <div class="columns">
      <section class="panel table" aria-label="Game">
        <Heading table={table} />
        <Board table={table} />
        <Result table={table} isFresh={wasPlaying.current} />
      </section>
      <ReviewPanel game={game} />
    </div>
  );
}

function Playing({ table }: { readonly table: Table }): JSX.Element {
  const [isNoting, setNoting] = useState(false);
  const [isQuitting, setQuitting] = useState(false);
  const hints = useHints(table);
  useTyping(table, hints.next);
  const wide = isWide.value;
  return (
    <div class="columns">
      <section class="panel table live" aria-label="Game">
        <Heading table={table} />
        <Board table={table} />
        {!wide && !isNoting && <HintList table={table} hints={hints} />}
        <Message table={table} />
        {!wide && isNoting ? <Notes table={table} /> : <Keypad table={table} />}
        <div class="tools">
          {!wide && (
            <>
              <button
                type="button"
                aria-pressed={isNoting}
                onClick={() => {
                  setNoting(!isNoting);
                }}
              >
                <NotebookPen /> Notes
              </button>
              <HintButton
                hints={hints}
                onAsk={() => {
                  setNoting(false);
                }}
              />
            </>
          )}
          <button
            type="button"
            class="plain quit"
            onClick={() => {
              setQuitting(true);
            }}
          >
            <Flag /> Give up
          </button>
        </div>
      </section>
      {wide && (
        <div class="side">
          <section class="panel stack" aria-labelledby="notes">
            <div>
              <h2 id="notes">Notes</h2>
              <p class="muted small">
                Mark a {table.entry.noun} in the top row, or in one place below it.
              </p>
            </div>
            <Notes table={table} />
          </section>
          <section class="panel" aria-labelledby="hints">
            <div class="row spread">
              <div>
                <h2 id="hints">Hints</h2>
                <p class="muted small">Step by step, from a nudge to the move.</p>
              </div>
              <HintButton hints={hints} />
            </div>
            <HintList table={table} hints={hints} />
          </section>
        </div>
      )}
      {isQuitting && (
        <Confirm
          action="Give up"
          consequence={
            table.mode === 'daily'
              ? 'You will see the secret and the review. The puzzle counts as lost, which ends a streak.'
              : 'You will see the secret and the review, and can then start a new game.'
          }
          onConfirm={() => {
            table.update((game) => (game.status === 'playing' ? giveUp(game) : game));
          }}
          onClose={() => {
            setQuitting(false);
          }}
        />
      )}
    </div>
  );
}
