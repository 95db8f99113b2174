// Finds two stretches of a route that turn alike, one after the other, and reads off how their
// straight runs change: by fixed amounts, or by each other's lengths.

import { line } from './helpers.js';
import {
  PARAM,
  type Program,
  STEP,
  type Term,
  call,
  difference,
  literal,
  mainLine,
  offset,
  repeated,
} from './tree.js';
import type { Random } from '../work/random.js';

const MAX_SKIPPED_TURNS = 10;
const MAX_TURNS = 16;
const [DRIVER, LINE] = [1, 2];

/** A straight run: its steps in the first round, their gain in the second, and the turn at one end. */
interface Leg {
  readonly before: readonly number[];
  readonly steps: number;
  readonly gain: number;
  readonly after: readonly number[];
}

/** A program that says both rounds, if the route has two where this happens to look. */
export function infer(random: Random, route: readonly number[]): Program | undefined {
  const turns: number[] = [];
  for (let at = 0; at < route.length; at++) if (route[at] !== STEP) turns.push(at);
  // A round may begin with a run or with a turn.
  const turnsFirst = random.chance(0.5);
  const runStart = (i: number): number => (i > 0 ? turns[i - 1] + 1 : 0);
  const stepsOf = (leg: number): number => {
    const i = turnsFirst ? leg + 1 : leg;
    return turns[i] - runStart(i);
  };
  const from = random.below(random.between(1, MAX_SKIPPED_TURNS));
  const period = random.between(1, MAX_TURNS);
  if (from + 2 * period >= turns.length) return undefined;

  const legs: Leg[] = [];
  for (let i = from; i < from + period; i++) {
    const [turn, steps] = [route[turns[i]], stepsOf(i)];
    if (turn !== route[turns[i + period]]) return undefined;
    const [before, after] = turnsFirst ? [[turn], []] : [[], [turn]];
    legs.push({ before, steps, gain: stepsOf(i + period) - steps, after });
  }
  const gains = [...new Set(legs.map(({ gain }) => gain))].filter((gain) => gain !== 0);
  const [main, ...procedures] =
    (gains.every((gain) => gain > 0) ? growing(random, legs, gains) : counting(legs, gains)) ?? [];
  if (procedures.length === 0) return undefined;
  return [
    mainLine([...route.slice(0, turnsFirst ? turns[from] : runStart(from)), ...main.body]),
    ...procedures,
  ];
}

const spell = (legs: Leg[], run: (leg: Leg) => Term[]): Term[] =>
  legs.flatMap((leg) => [...leg.before, ...run(leg), ...leg.after]);

/** One argument for each rate of growth. */
function growing(random: Random, legs: Leg[], gains: number[]): Program | undefined {
  if (gains.length > 2) return undefined;
  const firsts = gains.map((rate) =>
    Math.min(...legs.filter(({ gain }) => gain === rate).map(({ steps }) => steps)),
  );
  const body = spell(legs, ({ steps, gain }) => {
    const param = gains.indexOf(gain);
    return gain === 0
      ? repeated(STEP, steps)
      : [PARAM + param, ...repeated(STEP, steps - firsts[param])];
  });
  const grow = gains.map((gain, own) => {
    const word: Term[] = [PARAM + own];
    while (random.chance(0.6)) {
      const param = random.below(gains.length);
      if (firsts[param] > gain) break;
      word.push(PARAM + param);
      gain -= firsts[param];
    }
    return [...word, ...repeated(STEP, gain)];
  });
  return [
    mainLine([call(DRIVER, ...firsts.map((steps) => repeated(STEP, steps)))]),
    { params: gains.map(() => 'code'), body: [...body, call(DRIVER, ...grow)] },
  ];
}

/** One number that counts down, for the runs that shrink and those that grow as fast. */
function counting(legs: Leg[], gains: number[]): Program | undefined {
  const stride = Math.min(...gains);
  if (gains.some((gain) => Math.abs(gain) !== -stride)) return undefined;
  const first = Math.max(...legs.filter(({ gain }) => gain === stride).map(({ steps }) => steps));
  const body = spell(legs, ({ steps, gain }) => {
    if (gain === 0) return steps < 3 ? repeated(STEP, steps) : [call(LINE, literal(steps))];
    const opposite = difference(steps + first, 0);
    return [call(LINE, gain < 0 ? offset(0, steps - first) : opposite)];
  });
  return [
    mainLine([call(DRIVER, literal(first))]),
    { params: ['number'], body: [...body, call(DRIVER, offset(0, stride))] },
    line(LINE),
  ];
}
