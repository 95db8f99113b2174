// Folds what a program repeats into a new procedure: a fixed phrase, a phrase with a gap in it
// (repeaters are those that are all gaps), or a phrase said a counted number of times.

import type { Budget } from '../work/budget.js';
import { COST } from '../work/costs.js';
import { countedRepeater, line } from './helpers.js';
import { tidy } from './tidy.js';
import {
  type Code,
  MAX_NUMBER,
  MAX_PROCEDURES,
  PARAM,
  type Procedure,
  type Program,
  type Term,
  call,
  codeBytes,
  isCode,
  literal,
  mapArguments,
  mapBodies,
  paramsOfSum,
  programBytes,
  repeated,
  sameTerm,
  sequencesIn,
  someTerm,
  startsAt,
} from './tree.js';
import type { Random } from '../work/random.js';

const MAX_GAP = 24;
const MAX_SPAN = 24;

/** A call that says the same as the next `length` terms. */
interface Match {
  readonly length: number;
  readonly term: Term;
}

interface Pattern {
  readonly procedure: Procedure;
  matches(code: Code, at: number): Match[];
}

/** The shortest of `tries` ways to add one procedure, even if it is longer than the program. */
export function fold(budget: Budget, program: Program, tries: number): Program {
  if (program.length > MAX_PROCEDURES) return program;
  const sequences = program.flatMap(({ body }) => sequencesIn(body));
  const places = sequences.flatMap((code) => code.map((_, at) => ({ code, at })));
  let [best, fewest] = [program, Infinity];
  for (let i = 0; i < tries; i++) {
    const { code, at } = budget.random.pick(places);
    const pattern = guessPattern(budget.random, code.slice(at, at + MAX_SPAN), program.length);
    if (!pattern) continue;
    const folded = [...mapBodies(program, (body) => apply(pattern, body)), pattern.procedure];
    const bytes = programBytes(folded);
    budget.work += COST.fold + COST.foldPerPlace * places.length;
    if (bytes < fewest) [best, fewest] = [folded, bytes];
  }
  return best;
}

/** Folds for as long as that saves bytes, or until the budget is spent. */
export function foldFully(budget: Budget, program: Program): Program {
  do {
    const tries = Math.min(30, Math.ceil(20_000 / programBytes(program)));
    const folded = tidy(fold(budget, program, tries));
    if (programBytes(folded) >= programBytes(program)) break;
    program = folded;
  } while (!budget.spent);
  return program;
}

/** Whether the code means the same in any procedure. */
function isClosed(code: Code): boolean {
  return !someTerm(code, (term) =>
    typeof term === 'number'
      ? term >= PARAM
      : term.args.some((arg) => !isCode(arg) && paramsOfSum(arg).length > 0),
  );
}

function guessPattern(random: Random, sample: Code, callee: number): Pattern | undefined {
  const short = (most: number): number => 1 + random.below(random.between(1, most));
  const kind = random.next();
  if (kind < 0.08) return template(repeated(PARAM, random.between(2, 6)), callee);
  if (kind < 0.1) return counter(undefined, callee);
  const span = sample.slice(0, kind < 0.2 ? short(6) : 1 + short(sample.length));
  if (!isClosed(span)) return undefined;
  if (kind < 0.2) return counter(span, callee);
  if (kind < 0.55) return template(span, callee);

  const start = random.below(span.length);
  const gap = span.slice(start, start + short(span.length));
  const body: Term[] = [];
  for (let at = 0; at < span.length;) {
    const isGap = at >= start && startsAt(span, at, gap);
    body.push(isGap ? PARAM : span[at]);
    at += isGap ? gap.length : 1;
  }
  return template(body, callee);
}

/** A procedure with this body, whose parameter, if it has one, stands for any code. */
function template(body: Code, callee: number): Pattern {
  const firstGap = body.indexOf(PARAM);
  const fit = (code: Code, start: number, gap: number): Match | undefined => {
    let at = start;
    for (const term of body) {
      if (at + (term === PARAM ? gap : 1) > code.length) return undefined;
      if (term !== PARAM) {
        if (!sameTerm(term, code[at++])) return undefined;
        continue;
      }
      for (let i = 0; i < gap; i++) {
        if (!sameTerm(code[start + firstGap + i], code[at++])) return undefined;
      }
    }
    const args = firstGap < 0 ? [] : [code.slice(start + firstGap, start + firstGap + gap)];
    return at > start ? { length: at - start, term: { callee, args } } : undefined;
  };
  return {
    procedure: { params: firstGap < 0 ? [] : ['code'], body },
    matches(code, at) {
      const found: Match[] = [];
      if (firstGap !== 0 && !sameTerm(body[0], code[at])) return found;
      for (let gap = 0; gap <= (firstGap < 0 ? 0 : MAX_GAP); gap++) {
        const match = fit(code, at, gap);
        if (match) found.push(match);
      }
      return found;
    },
  };
}

/** A procedure that says a phrase T times. With no phrase, it takes that as an argument too. */
function counter(phrase: Code | undefined, callee: number): Pattern {
  const procedure = phrase ? line(callee, 1, phrase) : countedRepeater(callee);
  return {
    procedure,
    matches(code, at) {
      const units = phrase ? [phrase] : [1, 2, 3, 4, 5, 6, 7, 8].map((n) => code.slice(at, at + n));
      return units.flatMap((unit) => {
        let times = 0;
        while (times < MAX_NUMBER && startsAt(code, at + times * unit.length, unit)) times++;
        const term = phrase ? call(callee, literal(times)) : call(callee, unit, literal(times));
        return times > 0 ? [{ length: times * unit.length, term }] : [];
      });
    },
  };
}

/** Uses the pattern wherever that saves most, by dynamic programming from the end. */
function apply(pattern: Pattern, code: Code): Code {
  const savings = Array<number>(code.length + 1).fill(0);
  const chosen = Array<Match | undefined>(code.length);
  for (let at = code.length - 1; at >= 0; at--) {
    savings[at] = savings[at + 1];
    for (const match of pattern.matches(code, at)) {
      const own = codeBytes(code.slice(at, at + match.length)) - codeBytes([match.term]);
      if (own <= 0 || own + savings[at + match.length] < savings[at]) continue;
      savings[at] = own + savings[at + match.length];
      chosen[at] = match;
    }
  }
  const terms: Term[] = [];
  for (let at = 0; at < code.length; at += chosen[at]?.length ?? 1) {
    const term = chosen[at]?.term ?? code[at];
    terms.push(typeof term === 'number' ? term : mapArguments(term, (arg) => apply(pattern, arg)));
  }
  return terms;
}
