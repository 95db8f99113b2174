import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Code, Face, noteOn, Pip, Score } from '../parts/code.js';
import { useCurrentInView } from '../parts/hooks.js';
import { describeSetup, keyOf } from '../setup.js';
import type { Session } from '../state/session.js';

const SHAKE = { translate: ['0', '-6px', '5px', '-3px', '0'] };
const MAX_EMPTY_ROWS = 9;

/** Takes the focus to the row being typed, so that Enter plays it and presses no button. */
export function focusEntry(): void {
  document.getElementById('entry')?.focus({ preventScroll: true });
}

interface BoardProps {
  readonly session: Session;
  /** What goes under a turn, counted from 0. */
  readonly under?: (index: number) => ComponentChildren;
  /** What stands on the empty board, in place of the rules. */
  readonly children?: ComponentChildren;
}

export function Board({ session, under, children }: BoardProps): JSX.Element {
  const { rules, history, notes, status, maxGuesses } = session.game;
  const { isPlaying } = session;
  const canGuess = isPlaying && status === 'playing';
  const ref = useCurrentInView(history.length);
  const emptyRows = Math.min(MAX_EMPTY_ROWS, maxGuesses - history.length - 1);
  return (
    <div class="board" ref={ref} style={{ '--length': rules.length }}>
      <ol aria-label="Guesses">
        {history.map(({ guess, reply }, index) => (
          <li key={index} class={reply.bulls === rules.length ? 'turn won' : 'turn'}>
            <span class="number">{index + 1}</span>
            <Code code={guess} rules={rules} marks={reply.places} notes={isPlaying ? notes : []} />
            <Score reply={reply} length={rules.length} />
            {under?.(index)}
          </li>
        ))}
      </ol>
      {canGuess && <EntryRow session={session} />}
      {canGuess && (
        <div class="empty-rows" aria-hidden="true">
          {Array.from({ length: emptyRows }, (_, row) => (
            <div key={row} class="turn">
              <span />
              <span class="code">
                {Array.from({ length: rules.length }, (_, place) => (
                  <span key={place} class="tile" />
                ))}
              </span>
            </div>
          ))}
        </div>
      )}
      {isPlaying && history.length === 0 && (children ?? <Welcome session={session} />)}
    </div>
  );
}

function EntryRow({ session: { entry, game } }: { readonly session: Session }): JSX.Element {
  const { history, notes } = game;
  const { places } = entry;
  const refusal = entry.refusal.value;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (refusal && !matchMedia('(prefers-reduced-motion)').matches)
      ref.current?.animate(SHAKE, 280);
  }, [refusal]);
  return (
    <div class="turn current">
      <span class="number">{history.length + 1}</span>
      <div ref={ref} id="entry" class="code" role="group" aria-label="Your guess" tabIndex={0}>
        {places.map((symbol, place) => {
          const pin = notes.find((mark) => mark.kind === 'at' && mark.place === place + 1);
          return (
            <span
              key={place}
              class={place === entry.cursor ? 'tile cursor' : 'tile'}
              data-note={noteOn(notes, symbol, place + 1)}
              data-pin={symbol === '' && pin ? keyOf(pin.symbol) : undefined}
              aria-hidden="true"
              onClick={() => {
                entry.pick(place);
              }}
            >
              {symbol !== '' && <Face symbol={symbol} />}
            </span>
          );
        })}
        <span class="visually-hidden" aria-live="polite">
          {places.map((symbol) => symbol || 'blank').join(' ')}
        </span>
      </div>
    </div>
  );
}

function Welcome({ session: { mode, setup, entry } }: { readonly session: Session }): JSX.Element {
  return (
    <div class="welcome">
      <p>
        <strong class="task">Find {describeSetup(setup)}.</strong>
        {mode === 'dodging' && 'This host keeps changing its secret, but never lies.'}
      </p>
      <p>
        <Pip kind="bull" /> A <strong>bull</strong> is a right {entry.noun} in its place.
        <br />
        <Pip kind="cow" /> A <strong>cow</strong> is a right {entry.noun} out of place.
      </p>
    </div>
  );
}
