// Entering a guess, by keypad, keyboard or clipboard.
import { toggleNote } from '@kit/bulls-solver/game';
import { Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { isDialogOpen } from '../../shell/dialog.js';
import { Face, noteOn } from '../parts/code.js';
import { Refusal } from '../parts/fields.js';
import { useGameKeys } from '../parts/hooks.js';
import { keyOf, spellCode, symbolOfKey } from '../setup.js';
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
          onClick={entry.type.bind(entry, symbol)}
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
      {refusal && <Refusal text={refusal} />}
      <p class="visually-hidden">
        {last && `Guess ${history.length}: ${describeReply(last.reply)}.`}
      </p>
    </div>
  );
}

/** Lets the player type or paste a guess, wherever the focus is. */
export function useTyping(session: Session, askHint: () => void): void {
  const { entry, rules } = session;

  function press({ key, code, shiftKey, target }: KeyboardEvent): boolean {
    const isOnEntry = target === document.body || (target as Element).id === 'entry';
    // Some layouts need Shift to type a digit at all, so a digit that arrives is always typed.
    const shifted = shiftKey && !/^\d$/.test(key);
    const symbol = symbolOfKey(shifted ? (/^Digit(\d)$/.exec(code)?.[1] ?? key) : key, rules);
    if (symbol !== undefined && shifted) {
      session.update((game) => toggleNote(game, { kind: 'out', symbol }));
    } else if (symbol !== undefined) entry.type(symbol);
    else if (key === 'Enter') session.submit();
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
    const paste = ({ clipboardData, target }: ClipboardEvent): void => {
      if (isDialogOpen() || (target instanceof HTMLInputElement && target.type === 'text')) return;
      session.fill(spellCode(clipboardData?.getData('text') ?? '', rules));
      focusEntry();
    };
    document.addEventListener('paste', paste);
    return () => {
      document.removeEventListener('paste', paste);
    };
  }, [session]);
}
