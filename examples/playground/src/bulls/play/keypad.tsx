import { CircleAlert, Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { Face, noteOn } from '../parts/code.js';
import type { Table } from '../state/table.js';
import { describeReply } from '../words.js';
import { focusEntry } from './board.js';

export function Keypad({ table }: { readonly table: Table }): JSX.Element {
  const { entry, rules } = table;
  const { notes } = table.game;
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
        <button
          key={symbol}
          type="button"
          aria-label={symbol}
          data-repeat
          data-note={noteOn(notes, symbol)}
          onClick={() => {
            entry.type(symbol);
          }}
        >
          <Face symbol={symbol} />
        </button>
      ))}
      <button
        type="button"
        class="erase"
        aria-label="Erase"
        data-repeat
        onClick={() => {
          entry.erase();
        }}
      >
        <Delete />
      </button>
      <button
        type="button"
        class="enter primary"
        onClick={() => {
          table.submit();
        }}
      >
        Enter
      </button>
    </div>
  );
}

/** Shows a refusal, and tells a screen reader each reply. */
export function Message({ table }: { readonly table: Table }): JSX.Element {
  const { history } = table.game;
  const refusal = table.entry.refusal.value;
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
