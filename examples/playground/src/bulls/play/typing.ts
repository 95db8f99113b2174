import { toggleNote } from '@kit/bulls-solver/game';
import { useEffect } from 'preact/hooks';
import { isDialogOpen } from '../../shell/dialog.js';
import { useGameKeys } from '../parts/hooks.js';
import { keyOf, spellCode, symbolOfKey } from '../setup.js';
import type { Session } from '../state/session.js';
import { focusEntry } from './board.js';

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
