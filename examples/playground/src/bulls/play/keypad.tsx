import { toggleNote } from '@kit/bulls-solver/game';
import { CircleAlert, Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Face, noteOn } from '../parts/code.js';
import { isDialogOpen, useGameKeys } from '../parts/hooks.js';
import { keyOf, spellCode, symbolOfKey } from '../setup.js';
import type { Table } from '../state/table.js';
import { describeReply } from '../words.js';
import { focusEntry } from './board.js';

/** Lets the player type or paste a guess, wherever the focus is. */
export function useTyping(table: Table, askHint: () => void): void {
  const { entry, rules } = table;

  function press({ key, code, shiftKey, target }: KeyboardEvent): boolean {
    const isOnEntry = target === document.body || (target as Element).id === 'entry';
    // Some layouts need Shift to type a digit at all, so a digit that arrives is always typed.
    const shifted = shiftKey && !/^\d$/.test(key);
    const symbol = symbolOfKey(shifted ? (/^Digit(\d)$/.exec(code)?.[1] ?? key) : key, rules);
    if (symbol !== undefined && shifted) {
      table.update((game) => toggleNote(game, { kind: 'out', symbol }));
    } else if (symbol !== undefined) entry.type(symbol);
    else if (key === 'Enter') table.submit();
    else if (key === 'Backspace' || key === 'Delete') entry.erase();
    else if (key === 'Escape') entry.clear();
    else if (key === 'ArrowLeft' && isOnEntry) entry.move(-1);
    else if (key === 'ArrowRight' && isOnEntry) entry.move(1);
    else if (key.toLowerCase() === 'h') askHint();
    else if (/^[\p{L}\p{N}]$/u.test(key)) {
      entry.refuse(`There is no “${key}” here. Use ${rules.symbols.map(keyOf).join(' ')}.`);
    } else return false;
    focusEntry();
    return true;
  }
  useGameKeys(press);

  useEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent): void => {
      if (isDialogOpen()) return;
      table.fill(spellCode(clipboardData?.getData('text') ?? '', rules));
      focusEntry();
    };
    document.addEventListener('paste', paste);
    return () => {
      document.removeEventListener('paste', paste);
    };
  }, [table]);
}

export function Keypad({ table }: { readonly table: Table }): JSX.Element {
  const { entry, rules } = table;
  const { notes } = table.game.value;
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
  const { history } = table.game.value;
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
