// The two kinds of feedback. Everything else in the engine sees a reply only as a number.
import { replyOfMarks, type Reply } from '../rules/reply.js';
import type { Feedback } from '../rules/rules.js';
import { bitsAndParts, missingBits, type Measure } from './measures.js';

/** The tables of a `Space` that scoring reads. */
interface Codes {
  readonly length: number;
  readonly symbolCount: number;
  readonly symbols: Uint8Array;
  readonly pegs: Uint16Array;
  readonly pegCount: number;
}

/** How guesses are scored in one space. */
export interface Scoring {
  /** The winning reply, which is the highest. */
  readonly win: number;
  /** The other replies that a guess can get. "All but one, and a cow" is not among them. */
  readonly branches: number;
  /** Whether a reply stays the same when the places of both codes are reordered. */
  readonly ignoresOrder: boolean;
  /** The best guide to the total that looks only one move ahead. */
  readonly guide: Measure;
  pack(reply: Reply): number;
  unpack(reply: number): Reply;
  /** Gives the function that scores `guess` against a secret. */
  scorer(guess: number): (secret: number) => number;
}

export const SCORINGS: Readonly<Record<Feedback, (space: Codes) => Scoring>> = { counts, places };

/** A reply is bulls * (length + 1) + cows, which is also bulls * length + shared symbols. */
function counts(space: Codes): Scoring {
  const { length, symbols, pegs } = space;
  return {
    win: length * (length + 1),
    branches: ((length + 1) * (length + 2)) / 2 - 2,
    ignoresOrder: true,
    guide: missingBits,
    pack: ({ bulls, cows }) => bulls * (length + 1) + cows,
    unpack: (reply) => ({ bulls: Math.floor(reply / (length + 1)), cows: reply % (length + 1) }),
    scorer(guess) {
      const start = guess * length;
      const inGuess = new Uint8Array(space.pegCount);
      for (let place = 0; place < length; place++) inGuess[pegs[start + place]] = 1;
      return (secret) => {
        let reply = 0;
        for (let place = 0, cell = secret * length; place < length; place++, cell++) {
          reply += inGuess[pegs[cell]];
          if (symbols[cell] === symbols[start + place]) reply += length;
        }
        return reply;
      };
    },
  };
}

/** The marks of the digits 0, 1 and 2. */
const MARKS = '-yg';

/** A reply is a number in base 3, with a digit for each place. */
function places(space: Codes): Scoring {
  const { length, symbols } = space;
  /** For each symbol, its copies in the secret that are not matched yet. All 0 between calls. */
  const unmatched = new Uint8Array(space.symbolCount);
  return {
    win: 3 ** length - 1,
    branches: 3 ** length - 1 - length,
    ignoresOrder: false,
    guide: bitsAndParts,
    pack: ({ places = '' }) =>
      Array.from(places).reduce((sum, mark) => 3 * sum + MARKS.indexOf(mark), 0),
    unpack: (reply) =>
      replyOfMarks(
        Array.from(reply.toString(3).padStart(length, '0'), (digit) => MARKS[Number(digit)]),
      ),
    scorer: (guess) => (secret) => {
      const tried = guess * length;
      const hidden = secret * length;
      for (let place = 0; place < length; place++) {
        if (symbols[hidden + place] !== symbols[tried + place])
          unmatched[symbols[hidden + place]]++;
      }
      let reply = 0;
      for (let place = 0; place < length; place++) {
        const symbol = symbols[tried + place];
        reply *= 3;
        if (symbol === symbols[hidden + place]) {
          reply += 2;
        } else if (unmatched[symbol] > 0) {
          unmatched[symbol]--;
          reply += 1;
        }
      }
      for (let place = 0; place < length; place++) unmatched[symbols[hidden + place]] = 0;
      return reply;
    },
  };
}
