// The shortest route in a given vocabulary, by beam search: of all the routes of each length in
// bytes, only the few that seem to have least left to do are extended.

import { move } from '../board/board.js';
import type { Job } from '../job.js';
import { type Code, NONE, type Term } from '../program/tree.js';
import { type Course, FORBIDDEN } from './course.js';
import type { Phrase } from './phrases.js';

interface Route {
  readonly before: Route | undefined;
  readonly leg: Leg | undefined;
  readonly state: number;
  /** The targets not yet pressed: how many, their summed weight and a hash of the set. */
  readonly missing: number;
  readonly weight: number;
  readonly hash: number;
  /** A guess at the commands still needed. */
  estimate: number;
  /** One bit a target. Only filled in for routes that are extended. */
  pressed: number[];
}

/** What a phrase does from one state. */
interface Leg {
  readonly phrase: Phrase;
  readonly end: number;
  readonly targets: readonly number[];
}

export interface BeamOptions {
  readonly width: number;
  readonly maxBytes: number;
  /** How much each target counts as left to do. */
  readonly weights: readonly number[];
}

/** So that the beam is not filled with one route's near copies. */
const MAX_PER_STATE = 3;
const FAR = 60;
const NOT_FILLED: number[] = [];

const has = (pressed: readonly number[], target: number): boolean =>
  (pressed[target >> 4] & (1 << (target & 15))) !== 0;

function scramble(value: number): number {
  const mixed = Math.imul(value + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >> 2;
}

export function beamSearch(
  job: Job,
  course: Course,
  phrases: readonly Phrase[],
  { width, maxBytes, weights }: BeamOptions,
): Code | undefined {
  const legsFrom = new Map<number, Leg[]>();
  const seen = new Set<number>();
  const homeward = course.homeward;
  const layers: Route[][] = Array.from({ length: maxBytes + 1 }, () => []);
  /** No route with an estimate above its layer's cut can still get into the beam. */
  const cuts = new Float64Array(maxBytes + 1).fill(Infinity);
  let winner: Route | undefined;
  layers[0].push({
    before: undefined,
    leg: undefined,
    state: course.start,
    missing: course.targets,
    weight: weights.reduce((sum, weight) => sum + weight),
    hash: 0,
    estimate: 0,
    pressed: Array<number>((course.targets >> 4) + 1).fill(0),
  });

  /** The distance to the nearest target that neither the route nor its next leg has pressed. */
  function gap({ pressed }: Route, { end, targets }: Leg): number {
    const nearest = course.nearestTargets(end);
    for (let i = 0; i < nearest.length; i += 2) {
      if (has(pressed, nearest[i]) || targets.includes(nearest[i])) continue;
      job.work += i >> 1;
      return nearest[i + 1];
    }
    job.work += nearest.length >> 1;
    return FAR;
  }

  function extend(route: Route, bytes: number): void {
    let legs = legsFrom.get(route.state);
    if (!legs) legsFrom.set(route.state, (legs = walkPhrases(job, course, phrases, route.state)));
    for (const leg of legs) {
      const layer = bytes + leg.phrase.bytes;
      if (layer > maxBytes) break;
      let { missing, weight, hash } = route;
      for (const target of leg.targets) {
        if (has(route.pressed, target)) continue;
        missing--;
        weight -= weights[target];
        hash ^= scramble(target);
      }
      job.work += 2 + (leg.targets.length >> 1);
      if (weight > cuts[layer]) continue;
      const estimate = weight + (missing > 0 ? gap(route, leg) : homeward[leg.end]);
      if (estimate > cuts[layer]) continue;
      const state = leg.end;
      const next = {
        before: route,
        leg,
        state,
        missing,
        weight,
        hash,
        estimate,
        pressed: NOT_FILLED,
      };
      job.work += 25;
      if (missing === 0 && homeward[state] === 0) [winner, maxBytes] = [next, layer - 1];
      else if (layers[layer].push(next) >= 4 * width + 8) select(layer);
    }
  }

  function select(layer: number): Route[] {
    const kept: Route[] = [];
    const keys = new Set<number>();
    const crowd = new Map<number, number>();
    for (const route of layers[layer].sort((a, b) => a.estimate - b.estimate)) {
      const key = keyOf(route);
      const others = crowd.get(route.state) ?? 0;
      if (others === MAX_PER_STATE || seen.has(key) || keys.has(key)) continue;
      keys.add(key);
      crowd.set(route.state, others + 1);
      if (kept.push(route) < width) continue;
      cuts[layer] = route.estimate;
      break;
    }
    return (layers[layer] = kept);
  }

  for (let bytes = 0; bytes < maxBytes; bytes++) {
    for (const route of select(bytes)) {
      seen.add(keyOf(route));
      if (route.before && route.leg) {
        route.pressed = route.before.pressed.slice();
        for (const target of route.leg.targets) route.pressed[target >> 4] |= 1 << (target & 15);
      }
      job.work += 30;
      extend(route, bytes);
    }
    layers[bytes] = [];
  }
  return winner && termsOf(winner);
}

const keyOf = ({ hash, state }: Route): number => hash ^ scramble(-2 - state);

function termsOf(route: Route): Code {
  const terms: Term[] = [];
  for (let at: Route | undefined = route; at?.leg; at = at.before) terms.push(at.leg.phrase.term);
  return terms.reverse();
}

function walkPhrases(job: Job, course: Course, phrases: readonly Phrase[], start: number): Leg[] {
  const { ahead, targetAt } = course;
  const legs: Leg[] = [];
  for (const phrase of phrases) {
    const targets: number[] = [];
    let state = start;
    let walked = 0;
    while (walked < phrase.commands.length) {
      state = move(ahead, state, phrase.commands[walked++]);
      if (state === FORBIDDEN) break;
      const target = targetAt[state >> 2];
      if (target !== NONE && !targets.includes(target)) targets.push(target);
    }
    job.work += 5 + walked;
    if (state !== FORBIDDEN) legs.push({ phrase, end: state, targets });
  }
  return legs;
}
