// Every shape, and its share of the time. To add one, write its `advance` and list it here.

import type { Outline } from './enumerate/choices.js';
import { fractals } from './enumerate/fractal.js';
import { EffectsGrower, TapeGrower } from './enumerate/growers.js';
import { growthPrograms } from './enumerate/growth.js';
import { outlinedPrograms } from './enumerate/outline.js';
import { NESTED, PLAIN, REPEATERS, counted, helpers, rhythms } from './enumerate/outlines.js';
import { type Enumerate, shortestFirst } from './enumerate/shortest-first.js';
import { Prospector, drift } from './improve/drift.js';
import { evolution } from './improve/evolve.js';
import { FROM_BEST, FROM_ROUTES, FROM_SCRATCH } from './improve/founders.js';
import { MAX_STEPS } from './job.js';
import { MAX_LETTERS } from './program/machine.js';
import { refold } from './route/refold.js';
import { reroute } from './route/reroute.js';
import type { Shape } from './shape.js';
import type { ShapeName } from './types.js';

/** Enumeration can settle up to 12 bytes. Past 13, annealing finds more in the time than enumeration does. */
const forShortPrograms =
  (share: number): Shape['share'] =>
  (bytes, exhausted) =>
    share * (bytes <= 13 ? 3 : exhausted < 13 ? 1 : 0.25);

/** Every program gets `maxSteps`, and the most promising get the judge's limit. */
const deepening = (programs: Enumerate, maxSteps: number): Shape['advance'] =>
  shortestFirst(programs, { steps: maxSteps, highest: MAX_STEPS, passing: 0.18 });

function enumerated(name: ShapeName, share: number, programs: Enumerate, maxSteps: number): Shape {
  const advance = deepening(programs, maxSteps);
  const usual = forShortPrograms(share);
  return {
    name,
    // Most levels are won within 11 bytes, and getting that far takes a fraction of a second.
    share: (bytes, exhausted) =>
      usual(bytes, exhausted) * (exhausted < 11 && maxSteps < MAX_STEPS ? 8 : 1),
    advance,
    thoroughness: { maxSteps },
  };
}

function prospected(arity: number, share: number): Shape {
  const advance = deepening(growthPrograms(arity, Prospector, true), 256);
  return {
    name: 'drift',
    share: (bytes, exhausted) => share / (bytes <= 12 ? 10 : exhausted < 14 ? 1 : 2.5),
    advance,
  };
}

function fractal(maxDrop: number, share: number): Shape {
  const advance = deepening(fractals(maxDrop), 1024);
  return { name: 'fractal', share: forShortPrograms(share), advance };
}

function outlined(
  name: ShapeName,
  share: number,
  outlines: readonly Outline[],
  maxSteps: number,
): Shape {
  const depth = { steps: maxSteps, highest: MAX_LETTERS, passing: 0.15 };
  const maxNumber = outlines.find(({ numbers }) => numbers)?.numbers?.literal;
  return {
    name,
    share: forShortPrograms(share),
    advance: shortestFirst(outlinedPrograms(outlines), depth),
    thoroughness: maxNumber === undefined ? { maxSteps } : { maxSteps, maxNumber },
  };
}

/** Routes and mutants seldom get below a dozen bytes, where enumeration does better. */
const forLongPrograms =
  (share: number) =>
  (bytes: number): number =>
    share * (bytes <= 12 ? 0.1 : bytes <= 16 ? 0.35 : bytes <= 19 ? 0.7 : 1);

// Compiling every shape takes a thread about a second, so those that win most levels go first.
export const SHAPES: readonly Shape[] = [
  { name: 'route', share: forLongPrograms(30), advance: reroute },
  { name: 'route', share: forLongPrograms(1), advance: refold, headStart: 2e5 },
  outlined('plain', 0.3, PLAIN, MAX_LETTERS),
  { ...enumerated('loop', 2, growthPrograms(0, EffectsGrower), MAX_STEPS), headStart: 1e6 },
  { ...enumerated('growth', 14, growthPrograms(1, TapeGrower), 256), headStart: 1.5e7 },
  enumerated('growth', 4, growthPrograms(1, TapeGrower), 4096),
  enumerated('growth', 2, growthPrograms(1, EffectsGrower), MAX_STEPS),
  enumerated('two-arguments', 6, growthPrograms(2, TapeGrower), 256),
  enumerated('two-arguments', 3, growthPrograms(2, TapeGrower), 8192),
  enumerated('two-arguments', 0.5, growthPrograms(2, EffectsGrower), MAX_STEPS),
  enumerated('three-arguments', 1, growthPrograms(3, TapeGrower), 512),
  fractal(8, 1),
  fractal(48, 6),
  { name: 'drift', share: () => 22, advance: drift },
  prospected(1, 4),
  prospected(2, 40),
  prospected(3, 3),
  outlined('counted', 1.5, counted(12), 256),
  outlined('rhythm', 1, rhythms(8), 256),
  outlined('rhythm', 1, rhythms(48), 256),
  outlined('helper', 1, helpers(12), 256),
  outlined('repeater', 2, REPEATERS, 256),
  outlined('nested', 1, NESTED, 256),
  { name: 'mutation', share: forLongPrograms(10), advance: evolution(FROM_SCRATCH) },
  { name: 'mutation', share: forLongPrograms(10), advance: evolution(FROM_ROUTES) },
  { name: 'mutation', share: forLongPrograms(5), advance: evolution(FROM_BEST) },
];

/** The names that the option `shapes` takes. */
export const SHAPE_NAMES: readonly ShapeName[] = [...new Set(SHAPES.map(({ name }) => name))];
