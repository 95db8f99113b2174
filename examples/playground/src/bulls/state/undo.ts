// What Undo can take back on this page. It shows the game that it changes.
import { setNotes, type Mark } from '@kit/bulls-solver/game';
import * as v from 'valibot';
import { undoable } from '../../shell/undo.js';
import { Guesser } from './guesser.js';
import { games } from './seat.js';
import { choiceSchema, visit } from './settings.js';
import { choiceOf } from './stores.js';
import type { Table } from './table.js';

const rememberGame = undoable(
  'game',
  v.object({ ...choiceSchema.entries, snapshot: v.array(v.string()) }),
  (saved) => {
    const game = games[saved.mode](saved.rules);
    const snapshot = game.snapshot();
    game.restore(saved.snapshot);
    visit(saved);
    return { ...saved, snapshot };
  },
);

/** Runs `action`, and offers to undo it if it changed the game. */
export function withUndo(game: Table | Guesser, text: string, action: () => void): void {
  const snapshot = game.snapshot();
  action();
  if (game.snapshot().join() !== snapshot.join())
    rememberGame(text, { ...choiceOf(game), snapshot });
}

// Notes come back alone, so that the guesses made since then stay. `setNotes` checks each mark.
const rememberNotes = undoable(
  'notes',
  v.object({
    ...choiceSchema.entries,
    identity: v.string(),
    notes: v.custom<readonly Mark[]>(Array.isArray),
  }),
  (saved) => {
    const table = games[saved.mode](saved.rules);
    if (table instanceof Guesser || table.identity !== saved.identity || !table.isPlaying) {
      throw new Error('That game is over.');
    }
    const { notes } = table.game;
    table.update((game) => setNotes(game, saved.notes));
    visit(saved);
    return { ...saved, notes };
  },
);

export function eraseNotes(table: Table): void {
  const { notes } = table.game;
  if (notes.length === 0) return;
  rememberNotes('Erase the notes', { ...choiceOf(table), identity: table.identity, notes });
  table.update((game) => setNotes(game, []));
}
