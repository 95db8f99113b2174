// Reads the text of a reply: text → tokens → terms, each a count and a unit → bulls and cows.
import {
  COMMON,
  foldReply,
  NAMED,
  spellings,
  wordsOf,
  type Notation,
  type NotationName,
  type ReplyWords,
} from './notation.js';

/** What a text says. */
export interface Reading {
  readonly bulls: number;
  readonly cows: number;
  /** The one notation that has this form, if only one has. */
  readonly notation?: NotationName;
  /** A bare `2B` in no known notation. It is counted under `bulls`. */
  readonly isAmbiguous?: boolean;
}

interface Term {
  readonly count: number;
  readonly unit: string;
}

const MAX_TEXT = 100;
const NOTHING = /^(0|zero|-|x|none|nothing|out)$/;
const WIN = /^(win|won|correct)$/;
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
/** The units that show no notation by themselves, since notations disagree about them. */
const DISPUTED = ['b', '-'];

/** Undefined if the text is no reply. `length` is the bulls of a win. */
export function readReplyText(typed: string, length: number, game?: Notation): Reading | undefined {
  if (typed.length > MAX_TEXT) return undefined;
  const words = game === undefined ? COMMON : wordsOf(game);
  const own = [...spellings(words.bull), ...spellings(words.cow)];
  // Brackets around a reply, and a stop after it, say nothing.
  const text = foldReply(typed).replace(/^[([{"\s]+|[)\]}".,!。\s]+$/g, (marks) =>
    own.some((word) => marks.includes(word)) ? marks : '',
  );
  if (!own.includes(text)) {
    if (NOTHING.test(text)) return { bulls: 0, cows: 0 };
    if (WIN.test(text)) return { bulls: length, cows: 0 };
  }
  const tokens = splitTokens(text, typeof game === 'object' ? own : []);
  const pair = /^(\d) ?[+-]? ?(\d)$/.exec(tokens.join(' '));
  if (pair) return { bulls: Number(pair[1]), cows: Number(pair[2]) };

  const isPegs = !tokens.some(isCount);
  const terms = isPegs ? readPegs(tokens, own) : readCounts(tokens);
  return terms?.length ? addUp(terms, isPegs, game) : undefined;
}

/** The ways to write right, elsewhere and absent. Orange and blue are for the colour-blind. */
const ALPHABETS = [
  ['g', 'y', '-bx._'],
  ['2', '1', '0'],
  ['🟩🟧', '🟨🟦', '⬛⬜'],
];

/** A `g`, `y` or `-` for each place. Undefined if the text is not that, in one alphabet. */
export function readMarks(typed: string, length: number): string[] | undefined {
  if (typed.length > MAX_TEXT) return undefined;
  const text = foldReply(typed).replace(/[\s,()[\]"]/g, '');
  if (WIN.test(text)) return Array.from('g'.repeat(length));
  if (NOTHING.test(text) && text.length > 1) return Array.from('-'.repeat(length));
  return ALPHABETS.map((alphabet) =>
    Array.from(text, (sign) => 'gy-'.charAt(alphabet.findIndex((signs) => signs.includes(sign)))),
  ).find((marks) => marks.length === length && !marks.includes(''));
}

/** Numbers, words and signs, without what separates them. A host's `own` words are never cut. */
function splitTokens(text: string, own: readonly string[]): string[] {
  const longestFirst = own.toSorted((a, b) => b.length - a.length);
  const tokens: string[] = [];
  for (let rest = text; rest !== '';) {
    const [next = ''] = /^(\d+|\p{L}+|.)/su.exec(rest) ?? [];
    const token = longestFirst.find((word) => rest.startsWith(word)) ?? next;
    rest = rest.slice(token.length);
    const number = NUMBER_WORDS.indexOf(token === 'no' ? 'zero' : token);
    if (own.includes(token)) tokens.push(token);
    else if (number >= 0) tokens.push(String(number));
    else if (!/^(and|[\s,;/&.:=])$/.test(token)) tokens.push(token);
  }
  return tokens;
}

function isCount(token: string): boolean {
  return /^\d+$/.test(token);
}

/** `bcc`, `+--` or `●○○`. */
function readPegs(tokens: readonly string[], own: readonly string[]): Term[] | undefined {
  const pegs = tokens.flatMap((token) => (own.includes(token) ? [token] : Array.from(token)));
  // These alone are likelier a typo or a command, such as h for help.
  if (/^[esh]$/.test(pegs.join('')) && !own.includes(pegs[0])) return undefined;
  // "bulls" has no count, and is no peg.
  if (pegs.some((peg) => /.s$/.test(peg))) return undefined;
  return pegs.map((unit) => ({ count: 1, unit }));
}

/** `1b2c` or `1 bull 2 cows`; or with each unit first, `bulls: 1, cows: 2` or `+1 -2`. */
function readCounts(typed: readonly string[]): Term[] | undefined {
  // In `1A-2B` the dash stands between two whole terms, so it is no cow.
  const tokens = typed.length === 5 && typed[2] === '-' ? typed.toSpliced(2, 1) : typed;
  const terms: Term[] = [];
  const isCountFirst = isCount(tokens[0]);
  for (let index = 0; index < tokens.length; index += 2) {
    const pair = tokens.slice(index, index + 2);
    const [count = '', unit = ''] = isCountFirst ? pair : pair.reverse();
    // A letter before its count, as in b1c2, is likelier a code than a reply.
    if (!/^\d$/.test(count) || (!isCountFirst && /^[a-z]$/.test(unit))) return undefined;
    terms.push({ count: Number(count), unit });
  }
  return terms;
}

function kindOf(unit: string, words: ReplyWords): 'bulls' | 'cows' | undefined {
  if (spellings(words.bull).includes(unit)) return 'bulls';
  return spellings(words.cow).includes(unit) ? 'cows' : undefined;
}

function addUp(terms: readonly Term[], isPegs: boolean, game?: Notation): Reading | undefined {
  const units = terms.map(({ unit }) => unit);
  const knowsAll = (words: ReplyWords): boolean =>
    units.every((unit) => kindOf(unit, words) ?? kindOf(unit, COMMON));
  // Where several notations know every unit, `bc` is the first.
  const fitting = (Object.keys(NAMED) as NotationName[]).filter((name) => knowsAll(NAMED[name]));
  const isGames = game !== undefined && knowsAll(wordsOf(game));
  const chosen = isGames ? game : fitting.at(0);
  // Beside a red peg, B is unlikely to be one more bull.
  if (chosen === undefined || (chosen === 'bc' && units.includes('r') && units.includes('b')))
    return undefined;

  const counts: { bulls?: number; cows?: number } = {};
  for (const { count, unit } of terms) {
    const kind = kindOf(unit, wordsOf(chosen)) ?? kindOf(unit, COMMON) ?? 'bulls';
    if (kind in counts && !isPegs) return undefined;
    counts[kind] = (counts[kind] ?? 0) + count;
  }
  const reply = { bulls: 0, cows: 0, ...counts };
  const isBareB = !isPegs && units.join() === 'b' && reply.bulls > 0;
  const isTelling = fitting.length === 1 && !DISPUTED.includes(units.join());
  return {
    ...reply,
    notation: isTelling ? fitting[0] : undefined,
    isAmbiguous: isBareB && !isGames,
  };
}
