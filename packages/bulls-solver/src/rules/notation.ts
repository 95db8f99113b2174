// The ways in which games write a reply. They disagree about two marks: B is a bull in `bc` and a cow
// in the four that follow it, and `-` is a cow in `plus-minus` and nothing elsewhere.
import { invalid } from '../error.js';
import { fold } from './symbols.js';

/** `1b2c`, `1A2B`, `1S2B` (strike, ball), `1H2B` (hit, blow), `1EAT 2BITE` and `+--`. */
export type NotationName = 'bc' | 'ab' | 'sb' | 'hb' | 'eat-bite' | 'plus-minus';

/** A host's own words or signs for a bull and a cow. Of a list, all are read and the first is written. */
export interface ReplyWords {
  /** A right symbol in the right place. */
  readonly bull: string | readonly string[];
  /** A right symbol in a wrong place. */
  readonly cow: string | readonly string[];
}

/** How a game writes its replies. */
export type Notation = NotationName | ReplyWords;

export const NAMED: Readonly<Record<NotationName, ReplyWords>> = {
  bc: { bull: ['b', 'r'], cow: ['c', 'w'] },
  ab: { bull: 'A', cow: 'B' },
  sb: { bull: ['S', 'strike', 'strikes'], cow: ['B', 'ball', 'balls'] },
  hb: { bull: ['H', 'hit', 'hits'], cow: ['B', 'blow', 'blows'] },
  'eat-bite': { bull: ['EAT', 'eats', 'E'], cow: ['BITE', 'bites', 'B'] },
  'plus-minus': { bull: '+', cow: '-' },
};

/** Words and pegs that mean the same in every game. */
export const COMMON: ReplyWords = {
  bull: ['bull', 'bulls', 'black', 'blacks', 'red', 'reds', '●', '⚫'],
  cow: ['cow', 'cows', 'white', 'whites', '○', '⚪'],
};

const WORD = /^(?=\S)[^\p{N}\p{Cc}\p{Bidi_C}]{1,32}$/u;

export function wordsOf(notation: Notation): ReplyWords {
  return typeof notation === 'string' ? NAMED[notation] : notation;
}

/** Typed text, with one kind of dash. */
export function foldReply(text: string): string {
  return fold(text)
    .replace(/[\p{Pd}−]/gu, '-')
    .trim();
}

/** One side's words as they are compared. */
export function spellings(words: ReplyWords['bull']): string[] {
  return [words].flat().map(foldReply);
}

export function checkNotation(value: unknown): Notation {
  const names = Object.keys(NAMED);
  if (names.includes(value as string)) return value as NotationName;
  const { bull, cow } = Object(value) as Record<string, unknown>;
  if (areWords(bull) && areWords(cow)) {
    const cows = spellings(cow);
    if (!spellings(bull).some((word) => cows.includes(word))) return { bull, cow };
  }
  throw invalid(
    `notation must be one of ${names.join(', ')}, or { bull, cow } with different words and no digits.`,
  );
}

function areWords(value: unknown): value is ReplyWords['bull'] {
  const words = [value].flat();
  return (
    words.length > 0 &&
    words.every((word) => typeof word === 'string' && WORD.test(foldReply(word)))
  );
}
