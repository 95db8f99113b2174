// The ways in which players save the last bytes. Each has one procedure or argument take over the
// job of another. The result is a sketch that is only nearly right, and a chain of repairs does the rest.

import { withParameter } from '../../program/helpers.js';
import { calls, inline, tidy } from '../../program/tidy.js';
import {
  type Call,
  type Code,
  GAP,
  PARAM,
  type Program,
  call,
  difference,
  isCode,
  literal,
  mapArguments,
  offset,
  startsAt,
} from '../../program/tree.js';
import type { Random } from '../../work/random.js';

/** A program that has a recursion, and the parts of it that rewrites speak of. */
interface Subject {
  readonly random: Random;
  readonly program: Program;
  /** The procedure that calls itself, and the place of its last such call. */
  readonly driver: number;
  readonly at: number;
  /** A procedure that takes one argument and does not call itself. */
  readonly helper: number | undefined;
}

type Rewrite = (subject: Subject) => Program | undefined;

const withBody = (program: Program, index: number, body: Code): Program =>
  program.with(index, { params: program[index].params, body });

function replaceAll(code: Code, part: Code, param: number): Code {
  const terms = [];
  for (let at = 0; at < code.length; at++) {
    const term = code[at];
    if (startsAt(code, at, part)) {
      terms.push(param);
      at += part.length - 1;
    } else
      terms.push(
        typeof term === 'number' ? term : mapArguments(term, (arg) => replaceAll(arg, part, param)),
      );
  }
  return terms;
}

/** `b(XXr)` with `b(X):XX` becomes `YY`, and `XXr` is passed as `Y`. It then lags a round. */
const nameByArgument: Rewrite = ({ random, program, driver, helper }) => {
  const plain = (helper && random.chance(0.7) && inline(program, helper)) || program;
  const index = plain !== program && helper && helper < driver ? driver - 1 : driver;
  const { params, body } = plain[index];
  const parts = body.flatMap((_, at) =>
    [1, 2, 3, 4, 5, 6].map((length) => body.slice(at, at + length)),
  );
  const repeats = parts.filter(
    (part) =>
      !calls(part, index) &&
      (part.length > 1 || typeof part[0] !== 'number') &&
      parts.filter((other) => other.length === part.length && startsAt(other, 0, part)).length > 1,
  );
  if (repeats.length === 0) return undefined;
  const part = random.pick(repeats);
  const named = withBody(plain, index, replaceAll(body, part, PARAM + params.length));
  return withParameter(named, index, 'code', part, [GAP]);
};

/** `a(X):…a(sX)` becomes `a(X,Y):…a(sY,X)`, which grows half as fast. */
const rotateArguments: Rewrite = ({ random, program, driver, at }) => {
  const { params, body } = program[driver];
  const param = random.below(params.length);
  const { args } = body[at] as Call;
  const rule = args.at(param);
  if (!rule || !isCode(rule) || calls(rule, driver)) return undefined;
  const waiting = call(driver, ...args.with(param, [PARAM + params.length]));
  return withParameter(withBody(program, driver, body.with(at, waiting)), driver, 'code', rule, [
    GAP,
  ]);
};

/** `la(s)` becomes `a(ls)` or `a(sl)`: the first argument takes over the opening. */
const openInArgument: Rewrite = ({ random, program }) => {
  const { body } = program[0];
  const last = body.at(-1);
  if (typeof last !== 'object' || body.length === 1) return undefined;
  const kept = random.below(body.length - 1);
  const moved = body.slice(kept, -1);
  const start = mapArguments(last, (arg) =>
    random.pick([[...moved, ...arg], [...arg, ...moved], [GAP]]),
  );
  return withBody(program, 0, [...body.slice(0, kept), start]);
};

/** A second number that nothing reads ends the recursion, or skips one of its calls. */
const addGuard: Rewrite = ({ random, program, driver }) => {
  const number = program[driver].params.indexOf('number');
  if (number < 0) return undefined;
  const bound = random.between(1, random.pick([12, 30, 100]));
  const guard = random.chance(0.5) ? difference(bound, number) : offset(number, -bound);
  return withParameter(program, driver, 'number', guard, literal(1));
};

/** The rounds of a tail recursion start at another term, and it is left open how to get there. */
const rotateRound: Rewrite = ({ random, program, driver, at }) => {
  const { body } = program[driver];
  const first = program[0].body.at(-1);
  if (typeof first !== 'object') return undefined;
  const start = random.below(at);
  const rotated = [...body.slice(start, at), ...body.slice(0, start), ...body.slice(at)];
  const opened = mapArguments(first, (arg) => (random.chance(0.5) ? [GAP] : arg));
  return withBody(withBody(program, 0, [GAP, opened]), driver, rotated);
};

const REWRITES = [
  nameByArgument,
  nameByArgument,
  rotateArguments,
  openInArgument,
  rotateRound,
  addGuard,
];

/** One rewrite that applies, if a few draws find one. */
export function rewrite(random: Random, program: Program): Program {
  const indexes = [...program.keys()].slice(1);
  const placeOf = (index: number): number =>
    program[index].body.findLastIndex((term) => typeof term !== 'number' && term.callee === index);
  const drivers = indexes.filter((index) => placeOf(index) >= 0);
  const helpers = indexes.filter(
    (index) => String(program[index].params) === 'code' && !calls(program[index].body, index),
  );
  for (let tries = 0; tries < REWRITES.length && drivers.length > 0; tries++) {
    const driver = random.pick(drivers);
    const subject = { random, program, driver, at: placeOf(driver), helper: random.pick(helpers) };
    const sketch = random.pick(REWRITES)(subject);
    if (sketch) return tidy(sketch);
  }
  return program;
}
