import type { Node } from '../engine/node.js';
import { message, type BullsMessage } from '../messages/english.js';
import { checkMarks, isSameMark, type Mark } from '../position/marks.js';
import { checkPosition, nodeOf, type Position } from '../position/position.js';

/** The chances of one symbol, from 0 to 1, with every candidate taken as equally likely. */
export interface SymbolChances {
  /** The symbol. */
  readonly symbol: string;
  /** That it is in the secret. */
  readonly chance: number;
  /** That it stands in each place, from left to right. */
  readonly places: readonly number[];
}

/** All that the replies show about single symbols. If no secret fits, nothing is certain. */
export interface Notes {
  /** How many secrets fit. */
  readonly remaining: number;
  /** The symbols that are certainly in the secret. */
  readonly in: readonly string[];
  /** The symbols that are certainly not. */
  readonly out: readonly string[];
  /** For each place, from left to right, the symbols that can stand there. */
  readonly places: readonly (readonly string[])[];
  /** The chances of each symbol, in the order of the rules. */
  readonly chances: readonly SymbolChances[];
  /** What is certain, as marks, less those that follow plainly from another. */
  readonly marks: readonly Mark[];
}

/** How one of a player's marks stands up to the replies. */
export interface MarkVerdict extends BullsMessage {
  /** The mark. */
  readonly mark: Mark;
  /** Whether every candidate bears it out, some do, or none does. */
  readonly verdict: 'proven' | 'unproven' | 'wrong';
  /** The chance that it is true. */
  readonly chance: number;
}

/** How a player's notes stand up to the replies. */
export interface NotesCheck {
  /** One for each mark, in their order. */
  readonly verdicts: readonly MarkVerdict[];
  /** How many secrets fit both the replies and all the marks. */
  readonly remaining: number;
  /** What is certain and not yet noted. */
  readonly missed: readonly Mark[];
}

/** Works out the notes that a perfect player would keep. */
export function deriveNotes(position: Position): Notes {
  return notesOf(nodeOf(checkPosition(position)));
}

/** Judges a player's own marks by the replies alone, so it gives away nothing about the secret. */
export function checkNotes(position: Position, marks: readonly Mark[]): NotesCheck {
  const node = nodeOf(checkPosition(position));
  const { rules } = node.space;
  const notes = notesOf(node);
  const checked = checkMarks(marks, rules);
  const verdicts = checked.map((mark) => judgeMark(mark, chanceOf(mark, notes, rules.symbols)));
  const isNoted = (fact: Mark): boolean => checked.some((mark) => isSameMark(mark, fact));
  return {
    verdicts,
    remaining: countFitting(node, checked),
    missed: notes.marks.filter((fact) => !isNoted(fact)),
  };
}

function judgeMark(mark: Mark, chance: number): MarkVerdict {
  if (chance === 1) return { mark, verdict: 'proven', chance, ...message('note-proven', { mark }) };
  if (chance === 0) return { mark, verdict: 'wrong', chance, ...message('note-wrong', { mark }) };
  return { mark, verdict: 'unproven', chance, ...message('note-unproven', { mark, chance }) };
}

/** If no secret fits, no mark has a chance. */
function chanceOf(mark: Mark, { chances, remaining }: Notes, symbols: readonly string[]): number {
  if (remaining === 0) return 0;
  const { chance, places } = chances[symbols.indexOf(mark.symbol)];
  const chanceThatItIs = 'place' in mark ? places[mark.place - 1] : chance;
  return isPositive(mark) ? chanceThatItIs : 1 - chanceThatItIs;
}

export function notesOf({ space, secrets }: Node): Notes {
  const { length, rules } = space;
  const { withPeg, withSymbolAt } = space.countUses(secrets);
  const remaining = secrets.length;
  const share = (count: number): number => count / (remaining || 1);
  // The peg with a symbol's own number is its first use in a code.
  const chances = rules.symbols.map((symbol, index) => ({
    symbol,
    chance: share(withPeg[index]),
    places: Array.from(withSymbolAt.subarray(index * length, (index + 1) * length), share),
  }));
  const where = (holds: (chances: SymbolChances) => boolean): string[] =>
    chances.filter((each) => remaining > 0 && holds(each)).map(({ symbol }) => symbol);
  const places = Array.from({ length }, (_, place) => where((each) => each.places[place] > 0));
  const marks =
    remaining > 0 ? chances.flatMap((each) => certainMarks(each, places, rules.repeats)) : [];
  return {
    remaining,
    in: where(({ chance }) => chance === 1),
    out: where(({ chance }) => chance === 0),
    places,
    chances,
    marks,
  };
}

function certainMarks(
  { symbol, chance, places }: SymbolChances,
  possible: readonly string[][],
  repeats: boolean,
): Mark[] {
  if (chance === 0) return [{ kind: 'out', symbol }];
  const isPinned = places.includes(1);
  const placeMarks = places.flatMap((there, index): Mark[] => {
    if (there === 1) return [{ kind: 'at', symbol, place: index + 1 }];
    // An `at` mark, of another symbol here or of this one elsewhere, says it already.
    const isImplied = possible[index].length === 1 || (isPinned && !repeats);
    return there === 0 && !isImplied ? [{ kind: 'not-at', symbol, place: index + 1 }] : [];
  });
  return chance === 1 && !isPinned ? [{ kind: 'in', symbol }, ...placeMarks] : placeMarks;
}

function isPositive({ kind }: Mark): boolean {
  return kind === 'in' || kind === 'at';
}

function countFitting({ space, secrets }: Node, marks: readonly Mark[]): number {
  const { length, symbols, rules } = space;
  return marks.reduce((fitting, mark) => {
    const symbol = rules.symbols.indexOf(mark.symbol);
    const [from, to] = 'place' in mark ? [mark.place - 1, mark.place] : [0, length];
    return fitting.filter((secret) => {
      let found = false;
      for (let place = from; place < to; place++)
        found ||= symbols[secret * length + place] === symbol;
      return found === isPositive(mark);
    });
  }, secrets).length;
}
