import { checkChoice, checkInteger, checkObject, isList } from '../checks.js';
import { at, invalid } from '../error.js';
import type { Rules } from '../rules/rules.js';
import { readSymbol } from '../rules/symbols.js';

/** A note that a symbol is in the secret, or is not. */
export interface SymbolMark {
  /** What is claimed. */
  readonly kind: 'in' | 'out';
  /** The symbol. */
  readonly symbol: string;
}

/** A note that a symbol stands in a place, or does not. */
export interface PlaceMark {
  /** What is claimed. */
  readonly kind: 'at' | 'not-at';
  /** The symbol. */
  readonly symbol: string;
  /** The place, counted from 1. */
  readonly place: number;
}

/** One claim about the secret, as a player notes it or the coach deduces it. */
export type Mark = SymbolMark | PlaceMark;

/** More than the different marks of any rules. */
const MAX_MARKS = 5000;

export function checkMarks(marks: unknown, rules: Rules): Mark[] {
  if (!isList(marks) || marks.length > MAX_MARKS) {
    throw invalid(`Notes must be a list of at most ${MAX_MARKS} marks.`);
  }
  return Array.from(marks, (mark, index) =>
    at('in-mark', { mark: index + 1 }, () => checkMark(mark, rules)),
  );
}

export function checkMark(mark: unknown, { symbols, length }: Rules): Mark {
  const fields = checkObject('mark', mark);
  const kind = checkChoice('kind', fields.kind, ['in', 'out', 'at', 'not-at'] as const);
  const symbol = symbols[readSymbol(fields.symbol, symbols)];
  if (kind === 'in' || kind === 'out') return { kind, symbol };
  return { kind, symbol, place: checkInteger('place', fields.place, 1, length) };
}

export function isSameMark(a: Mark, b: Mark): boolean {
  return a.kind === b.kind && a.symbol === b.symbol && placeOf(a) === placeOf(b);
}

/** Whether no secret could bear out both. */
export function areAtOdds(a: Mark, b: Mark, { repeats }: Rules): boolean {
  const kinds = [a.kind, b.kind].sort().join(' ');
  const sameSymbol = a.symbol === b.symbol;
  const samePlace = placeOf(a) === placeOf(b);
  if (kinds === 'at at') return samePlace ? !sameSymbol : sameSymbol && !repeats;
  if (kinds === 'at not-at') return sameSymbol && samePlace;
  return sameSymbol && (kinds === 'in out' || kinds === 'at out');
}

function placeOf(mark: Mark): number | undefined {
  return 'place' in mark ? mark.place : undefined;
}
