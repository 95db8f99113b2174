import { Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { latest, nextStep, takeStep } from './undo.js';

/**
 * Undo and Redo. They are always there and keep their size, so nothing moves when there is
 * something to undo. `compact` leaves out the words that say what that is.
 */
export function UndoBar({ compact }: { readonly compact?: boolean }): JSX.Element {
  const undo = nextStep('undo');
  const redo = nextStep('redo');
  const undoName = undo ? `Undo: ${undo.text}` : 'Undo';
  const redoName = redo ? `Redo: ${redo.text}` : 'Redo';
  return (
    <div class={compact ? 'undo-bar compact' : 'undo-bar'}>
      <button
        type="button"
        aria-label={undoName}
        title={undoName}
        aria-disabled={!undo}
        onClick={() => void takeStep('undo')}
      >
        <Undo2 /> <span>{compact ? 'Undo' : undoName}</span>
      </button>
      <button
        type="button"
        class="icon"
        aria-label={redoName}
        title={redoName}
        aria-disabled={!redo}
        onClick={() => void takeStep('redo')}
      >
        <Redo2 />
      </button>
      <span class="visually-hidden" aria-live="polite">
        {latest}
      </span>
    </div>
  );
}
