import { CircleAlert, Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { Face, noteOn } from '../parts/code.js';
import type { Session } from '../state/session.js';
import { describeReply } from '../words.js';
import { focusEntry } from './board.js';

export function Keypad({ session }: { readonly session: Session }): JSX.Element {
  const { entry, rules } = session;
  const { notes } = session.game;
  return (
    <div
      class="keypad"
      role="group"
      aria-label="Keypad"
      style={{ '--columns': Math.ceil(rules.symbols.length / 2) }}
      onClick={({ detail }) => {
        // A click that came from the keyboard leaves the focus on its key.
        if (detail > 0) focusEntry();
      }}
    >
      {rules.symbols.map((symbol) => (
        <Button
          key={symbol}
          aria-label={symbol}
          data-note={noteOn(notes, symbol)}
          onClick={() => {
            entry.type(symbol);
          }}
        >
          <Face symbol={symbol} />
        </Button>
      ))}
      <Button icon={Delete} aria-label="Erase" class="erase" onClick={entry.erase.bind(entry)} />
      <Button class="enter primary" onClick={session.submit.bind(session)}>
        Enter
      </Button>
    </div>
  );
}

/** Shows a refusal, and tells a screen reader each reply. */
export function Message({ session }: { readonly session: Session }): JSX.Element {
  const { history } = session.game;
  const refusal = session.entry.refusal.value;
  const last = history.at(-1);
  return (
    <div role="status" class="message">
      {refusal && (
        <p class="refusal">
          <CircleAlert /> {refusal.text}
        </p>
      )}
      <p class="visually-hidden">
        {last && `Guess ${history.length}: ${describeReply(last.reply)}.`}
      </p>
    </div>
  );
}
