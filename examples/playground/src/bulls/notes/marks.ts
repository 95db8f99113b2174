import type { Rules } from '@kit/bulls-solver';
import type { Mark } from '@kit/bulls-solver/coach';
import { toggleNote, type Game } from '@kit/bulls-solver/game';

export type Tool = 'cross' | 'pin';

/** The mark of a tool on a symbol: in one place, or with place 0 anywhere. */
export function markOf(tool: Tool, symbol: string, place: number): Mark {
  if (place === 0) return { kind: tool === 'pin' ? 'in' : 'out', symbol };
  return { kind: tool === 'pin' ? 'at' : 'not-at', symbol, place };
}

export const placeOf = (mark: Mark): number => ('place' in mark ? mark.place : 0);

export function hasMark(notes: readonly Mark[], mark: Mark): boolean {
  return notes.some(
    (note) =>
      note.kind === mark.kind && note.symbol === mark.symbol && placeOf(note) === placeOf(mark),
  );
}

export function addNotes(game: Game, marks: readonly Mark[]): Game {
  return marks.reduce((at, mark) => (hasMark(at.notes, mark) ? at : toggleNote(at, mark)), game);
}

/** Whether other notes already rule a symbol out of a place. */
export function isRuledOut(
  notes: readonly Mark[],
  symbol: string,
  place: number,
  rules: Rules,
): boolean {
  return notes.some((note) => {
    if (note.kind !== 'at') return note.kind === 'out' && note.symbol === symbol;
    return note.place === place ? note.symbol !== symbol : note.symbol === symbol && !rules.repeats;
  });
}
