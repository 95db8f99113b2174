// The vocabulary of a route: the three commands, and the short calls of some helper procedures.

import type { Counting } from '@kit/h-lang';
import {
  type Argument,
  type Code,
  LEFT,
  NONE,
  PARAM,
  type Program,
  RIGHT,
  STEP,
  type Term,
  isCode,
  literal,
} from '../../program/tree.js';

export interface Phrase {
  readonly term: Term;
  readonly bytes: number;
  readonly commands: readonly number[];
}

interface Saying {
  readonly code: Code;
  readonly commands: readonly number[];
}

const MAX_COMMANDS = 160;
/** Calls and uses of a parameter too: empty arguments can double for ever and say nothing. */
const MAX_LETTERS = 600;
const MAX_PHRASE_BYTES = 9;
const MAX_COUNT = 24;
const TRIES_PER_PHRASE = 12;

export const COMMANDS: readonly Phrase[] = [STEP, LEFT, RIGHT].map((term) => ({
  term,
  bytes: 1,
  commands: [term],
}));

/** The shortest phrases, no two of which do the same: about `count` of them. */
export function phrasesOf(
  helpers: Program,
  count: number,
  counting: Counting = 'standard',
): Phrase[] {
  const phrases = [...COMMANDS];
  const known = new Set(['', ...phrases.map(({ commands }) => gist(commands))]);
  /** Sequences of phrases by their bytes, to be arguments. */
  const sayings: Saying[][] = [[{ code: [], commands: [] }]];
  let tried = 0;
  const said = new Set(['']);

  function argumentLists(helper: number, from: number, bytes: number): Argument[][] {
    const type = helpers[helper].params.at(from);
    if (!type) return bytes === 0 ? [[]] : [];
    const lists: Argument[][] = [];
    for (let own = 0; own <= bytes; own++) {
      const rests = argumentLists(helper, from + 1, bytes - own);
      const numbers = Array.from({ length: own === 1 ? MAX_COUNT : 0 }, (_, n) => literal(n + 1));
      const options = type === 'code' ? sayings[own].map(({ code }) => code) : numbers;
      for (const rest of rests) for (const option of options) lists.push([option, ...rest]);
    }
    return lists;
  }

  for (let bytes = 1; bytes <= MAX_PHRASE_BYTES; bytes++) {
    for (let callee = 1; callee < helpers.length; callee++) {
      if (isEndless(helpers, callee)) continue;
      const commas = counting === 'golf' ? Math.max(0, helpers[callee].params.length - 1) : 0;
      for (const args of argumentLists(callee, 0, bytes - 1 - commas)) {
        if (++tried > TRIES_PER_PHRASE * count) return phrases;
        const term = { callee, args };
        const commands = expand(helpers, [term]);
        const key = gist(commands ?? []);
        if (!commands || known.has(key)) continue;
        known.add(key);
        if (phrases.push({ term, bytes, commands }) >= count) return phrases;
      }
    }
    if (!helpers.some(({ params }) => params.includes('code')) && bytes > 3) break;
    sayings[bytes] = [];
    for (const phrase of phrases) {
      for (const start of sayings[bytes - phrase.bytes]) {
        if (sayings[bytes].length >= count) break;
        const commands = [...start.commands, ...phrase.commands];
        const key = gist(commands);
        if (said.has(key) || commands.length > MAX_COMMANDS) continue;
        said.add(key);
        sayings[bytes].push({ code: [...start.code, phrase.term], commands });
      }
    }
  }
  return phrases;
}

function isEndless(program: Program, index: number): boolean {
  const { params, body } = program[index];
  return (
    !params.includes('number') &&
    body.some((term) => typeof term !== 'number' && term.callee === index)
  );
}

/** The same text for commands that differ only in how they spell their turns. */
function gist(commands: readonly number[]): string {
  const headings: number[] = [];
  let heading = 0;
  for (const command of commands) {
    if (command === STEP) headings.push(heading);
    else heading = (heading + (command === LEFT ? 3 : 1)) & 3;
  }
  if (heading !== 0 || headings.length > 0) headings.push(heading);
  return String.fromCharCode(...headings);
}

type Value = number | { readonly code: Code; readonly scope: readonly Value[] };

/** The commands of some code, unless they are too many. */
function expand(program: Program, code: Code): number[] | undefined {
  const commands: number[] = [];
  let letters = 0;

  function run(terms: Code, scope: readonly Value[]): boolean {
    const numberAt = (param: number): number => (param === NONE ? 0 : (scope[param] as number));
    for (const term of terms) {
      if (++letters > MAX_LETTERS) return false;
      if (typeof term !== 'number') {
        const values = term.args.map((arg) =>
          isCode(arg)
            ? { code: arg, scope }
            : numberAt(arg.plus) - numberAt(arg.minus) + arg.constant,
        );
        if (values.some((value) => typeof value === 'number' && value <= 0)) continue;
        if (!run(program[term.callee].body, values)) return false;
      } else if (term >= PARAM) {
        const value = scope[term - PARAM];
        if (typeof value !== 'number' && !run(value.code, value.scope)) return false;
      } else if (commands.push(term) > MAX_COMMANDS) return false;
    }
    return true;
  }
  return run(code, []) ? commands : undefined;
}
