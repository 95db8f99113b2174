import type { JSX } from 'preact';
import { RivalTurn, Terms } from '../duel/duel.js';
import { Code, Face, noteOn, Pip, Score } from '../parts/code.js';
import { useCurrentInView } from '../parts/hooks.js';
import { describeSetup, keyOf } from '../setup.js';
import type { Session } from '../state/session.js';

/** Takes the focus to the row being typed, so that Enter plays it and presses no button. */
export function focusEntry(): void {
  document.getElementById('entry')?.focus({ preventScroll: true });
}

export function Board({ session }: { readonly session: Session }): JSX.Element {
  const { rules, history, notes, status } = session.game;
  const { isPlaying, duel } = session;
  const ref = useCurrentInView(history.length);

  return (
    <div class="board" ref={ref} style={{ '--length': rules.length }}>
      <ol aria-label="Guesses">
        {history.map(({ guess, reply }, index) => (
          <li key={index} class={reply.bulls === rules.length ? 'turn won' : 'turn'}>
            <span class="number">{index + 1}</span>
            <Code code={guess} rules={rules} marks={reply.places} notes={isPlaying ? notes : []} />
            <Score reply={reply} length={rules.length} />
            {duel && <RivalTurn duel={duel} index={index} />}
          </li>
        ))}
      </ol>
      {isPlaying && status === 'playing' && <EntryRow session={session} />}
      {isPlaying &&
        history.length === 0 &&
        (duel ? <Terms session={session} duel={duel} /> : <Welcome session={session} />)}
    </div>
  );
}

function EntryRow({ session: { entry, game } }: { readonly session: Session }): JSX.Element {
  const { history, notes } = game;
  const { places } = entry;

  return (
    <div class="turn current">
      <span class="number">{history.length + 1}</span>
      <div id="entry" class="code" role="group" aria-label="Your guess" tabIndex={0}>
        {places.map((symbol, place) => {
          const pin = notes.find((mark) => mark.kind === 'at' && mark.place === place + 1);
          return (
            <span
              key={place}
              class={place === entry.cursor ? 'tile cursor' : 'tile'}
              data-note={noteOn(notes, symbol, place + 1)}
              data-pin={symbol === '' && pin ? keyOf(pin.symbol) : undefined}
              aria-hidden="true"
              onClick={entry.pick.bind(entry, place)}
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
