// Guesses a whole program from the start of a route: takes a stretch of it for the first round of a
// recursion, and has its straight runs grow or shrink from round to round. Most guesses are wrong,
// but the first round is right by construction, which a random program's seldom is.

import { line, repeater } from '../../program/helpers.js';
import {
  type Code,
  NONE,
  PARAM,
  type Program,
  STEP,
  type Term,
  call,
  literal,
  mainLine,
  offset,
  repeated,
  startsAt,
} from '../../program/tree.js';
import type { Random } from '../../work/random.js';

const MAX_PRELUDE = 30;
const MAX_ROUND = 70;
const MAX_UNIT = 6;
const DRIVER = 1;

/** A phrase said some times in a row, in a stretch of a route. */
interface Run {
  readonly times: number;
}

export function extrapolate(random: Random, route: Code): Program {
  const start = cutNear(random, route, random.below(random.between(1, MAX_PRELUDE)));
  const end = cutNear(random, route, start + 2 + random.below(random.between(4, MAX_ROUND)));
  const round = route.slice(start, end);
  if (round.length === 0) return [mainLine(route)];
  const at = random.below(round.length);
  const unit = random.chance(0.8) ? [STEP] : round.slice(at, at + random.between(2, MAX_UNIT));
  const parts = splitRuns(round, unit);
  const runs = parts.filter((part) => typeof part !== 'number');
  const kind = random.next();
  let program: Program;
  if (runs.length === 0 || kind < 0.1) {
    program = [mainLine([call(DRIVER)]), mainLine([...round, call(DRIVER)])];
  } else {
    const { times } = random.pick(runs);
    program = (kind < 0.6 ? growing : counting)(random, parts, unit, times);
  }
  if (random.chance(0.25)) program = repeatRound(program, random.pick([2, 4, 4]));
  return program.with(0, mainLine([...route.slice(0, start), ...program[0].body]));
}

/** Mostly moves a cut on to where a straight run ends. */
function cutNear(random: Random, route: Code, at: number): number {
  if (random.chance(0.8)) while (route[at - 1] === STEP && route[at] === STEP) at++;
  return Math.min(at, route.length);
}

function splitRuns(round: Code, unit: Code): (number | Run)[] {
  const parts: (number | Run)[] = [];
  for (let at = 0; at < round.length;) {
    let times = 0;
    for (; startsAt(round, at, unit); at += unit.length) times++;
    parts.push(times > 0 ? { times } : (round[at++] as number));
  }
  return parts;
}

function said(unit: Code, times: number): Term[] {
  const terms: Term[] = [];
  for (let i = 0; i < times; i++) terms.push(...unit);
  return terms;
}

/** `a(X):…X…a(ssX)` / `a(sss)`. */
function growing(random: Random, parts: (number | Run)[], unit: Code, times: number): Program {
  const first = random.chance(0.6) ? times : random.between(0, times);
  const body: Term[] = [];
  for (const part of parts) {
    if (typeof part === 'number') body.push(part);
    else {
      const most = first === 0 ? 1 : Math.floor(part.times / first);
      const uses = random.chance(0.3)
        ? random.between(0, most)
        : random.chance(0.7)
          ? Math.min(most, 1)
          : most;
      body.push(...repeated(PARAM, uses), ...said(unit, part.times - uses * first));
    }
  }
  const gain = random.chance(0.05) ? [PARAM] : said(unit, random.between(1, random.between(2, 6)));
  return [
    mainLine([call(DRIVER, said(unit, first))]),
    { params: ['code'], body: [...body, call(DRIVER, [PARAM, ...gain])] },
  ];
}

/** `a(T):…b(T)…a(T-2)` / `b(T):sb(T-1)` / `a(20)`. */
function counting(random: Random, parts: (number | Run)[], unit: Code, first: number): Program {
  const LINE = DRIVER + 1;
  const body: Term[] = [];
  for (const part of parts) {
    if (typeof part === 'number') body.push(part);
    else if (part.times * unit.length < 3 && random.chance(0.8))
      body.push(...said(unit, part.times));
    else {
      const kind = random.next();
      const opposite = { plus: NONE, minus: 0, constant: part.times + first };
      const count =
        kind < 0.7 ? offset(0, part.times - first) : kind < 0.9 ? literal(part.times) : opposite;
      body.push(call(LINE, count));
    }
  }
  const stride = random.between(1, random.between(2, 6)) * (random.chance(0.7) ? -1 : 1);
  return [
    mainLine([call(DRIVER, literal(first))]),
    { params: ['number'], body: [...body, call(DRIVER, offset(0, stride))] },
    line(LINE, 1, unit),
  ];
}

/** Says the round several times before it changes, as a symmetric level wants. */
function repeatRound(program: Program, times: number): Program {
  const { params, body } = program[DRIVER];
  if (params.length === 0) return program;
  const driver = { params, body: [call(program.length, body.slice(0, -1)), ...body.slice(-1)] };
  return [...program.with(DRIVER, driver), repeater(times)];
}
