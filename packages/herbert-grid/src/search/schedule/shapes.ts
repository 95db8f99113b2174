// Every way to look for programs, and its share of the time. To add one, write its `advance` and
// list it here. The part of an id before the slash is the method, as the benchmark reports it.

import { MAX_LETTERS } from '../evaluate/machine.js';
import { GrowthRunner } from '../job/growth-runner.js';
import { SETTLED_BYTES, shortestFirst } from '../job/in-order.js';
import { MAX_STEPS } from '../job/job.js';
import type { Shape, ShapeName } from '../job/shape.js';
import { AnnealingRunner, drift } from '../methods/anneal/drift.js';
import { CHAOTIC, CLEAN, likelyFillings } from '../methods/enumerate/fillings.js';
import { fractals } from '../methods/enumerate/fractal.js';
import { growthPrograms } from '../methods/enumerate/growth.js';
import { LoopRunner, plainPrograms } from '../methods/enumerate/plain.js';
import { crossingGrowth } from '../methods/growth/crossing.js';
import { likelyGrowth } from '../methods/growth/likely.js';
import { freshRounds, polishRounds } from '../methods/lockstep/lockstep.js';
import {
  repairFresh,
  repairInferred,
  repairKnown,
  repairTemplate,
} from '../methods/repair/repair.js';
import { race } from '../methods/route/race.js';
import { freshRoutes, polishRoutes } from '../methods/route/reroute.js';
import { refold } from '../methods/route/refold.js';

/** Most levels are won within this many bytes, and enumeration gets there in a fraction of a second. */
const EASY_BYTES = 11;

/** Once it has settled what it can, and the best is much longer, enumeration by bytes seldom pays. */
const forShortPrograms =
  (share: number): Shape['share'] =>
  (bytes, exhausted) => {
    if (bytes <= SETTLED_BYTES + 1) return 3 * share;
    return share / 4 ** Math.max(0, exhausted - EASY_BYTES);
  };

/** The other methods get their whole share this far above the settled length. */
const RAMP_BYTES = 4;

const forLongPrograms =
  (share: number): Shape['share'] =>
  (bytes) =>
    share * Math.min(1, Math.max(0.1, (bytes - SETTLED_BYTES) / RAMP_BYTES));

const GROWTH_NAMES = ['loop', 'growth', 'two-arguments', 'three-arguments'] as const;

/** Every growth program by bytes. Each gets `maxSteps`, and the most promising get the judge's limit. */
function everyGrowth(arity: number, maxSteps: number, share: number, headStart = 0): Shape {
  const usual = forShortPrograms(share);
  return {
    id: `enumerate/${GROWTH_NAMES[arity]}-${maxSteps}`,
    name: GROWTH_NAMES[arity],
    share: (bytes, exhausted) => usual(bytes, exhausted) * (exhausted < EASY_BYTES ? 8 : 1),
    headStart,
    advance: shortestFirst(growthPrograms(arity, arity > 0 ? GrowthRunner : LoopRunner), maxSteps),
    maxSteps,
  };
}

function method(
  id: string,
  name: ShapeName,
  share: number,
  advance: Shape['advance'],
  traits?: Partial<Shape>,
): Shape {
  return { id, name, share: forLongPrograms(share), advance, ...traits };
}

const sketches = (name: ShapeName, ...forms: string[]): Shape =>
  method(`sketch/${name}`, name, 1, likelyFillings(CLEAN, ...forms));

const SHARING = { usesNearMisses: true };

// Compiling every shape takes a thread about a second, so those that win most levels go first.
export const SHAPES: readonly Shape[] = [
  method('route/fresh', 'route', 30, freshRoutes, { ...SHARING, isGradual: true }),
  method('route/polish', 'route', 40, polishRoutes, { ...SHARING, isGradual: true }),
  method('route/race', 'repeater', 45, race, { ...SHARING, isGradual: true }),
  method('route/fold', 'route', 1, refold, { headStart: 2e5 }),
  {
    id: 'enumerate/plain',
    name: 'plain',
    share: forShortPrograms(0.3),
    advance: shortestFirst(plainPrograms, MAX_LETTERS),
    maxSteps: MAX_LETTERS,
  },
  everyGrowth(0, MAX_STEPS, 0.5, 1e6),
  everyGrowth(1, 256, 14, 1.5e7),
  everyGrowth(1, 4096, 4),
  everyGrowth(2, 256, 5),
  everyGrowth(3, 512, 0.5),
  {
    id: 'enumerate/fractal',
    name: 'fractal',
    share: forShortPrograms(3),
    advance: shortestFirst(fractals, 1024),
    isChaotic: true,
  },
  method('likely/clean', 'growth', 36, likelyGrowth),
  method('likely/crossing', 'growth', 15, crossingGrowth),
  sketches('counted', 'a(X,T):?a(?X?,T-1)?\n?a(?,?)'),
  sketches('rhythm', 'a(T):?a(T-?)?\n?a(?)', 'a(T):?a(T-?)?a(T+?)\n?a(?)'),
  sketches('helper', 'a:?b?a\nb:?\n?a', 'a(T):?b(T)?a(T+?)\nb(T):sb(T-?)\n?a(?)'),
  sketches('nested', 'a(X):?X?a(?)?\n?a(?)'),
  method('repair/fresh', 'mutation', 12, repairFresh),
  method('repair/inferred', 'mutation', 3, repairInferred),
  method('repair/polish', 'mutation', 38, repairKnown, SHARING),
  method('lockstep/fresh', 'mutation', 40, freshRounds),
  method('lockstep/polish', 'mutation', 28, polishRounds, SHARING),
  method('anneal/fresh', 'drift', 22, drift, { isChaotic: true }),
  method(
    'anneal/enumerated',
    'drift',
    34,
    shortestFirst(growthPrograms(2, AnnealingRunner, true), 256),
    { isChaotic: true },
  ),

  // With a template, only these run.
  method('template/clean', 'template', 4, likelyFillings(CLEAN)),
  method('template/chaotic', 'template', 1, likelyFillings(CHAOTIC)),
  method('template/repair', 'template', 2, repairTemplate, SHARING),
  method('template/race', 'template', 1, race, SHARING),
  method('template/route', 'template', 1, freshRoutes, SHARING),
  method('template/polish', 'template', 1, polishRoutes, SHARING),
];

export const methodOf = (id: string): string => id.split('/')[0];

/** The names that the option `shapes` takes. */
export const SHAPE_NAMES: readonly ShapeName[] = Object.freeze([
  ...new Set(SHAPES.map(({ name }) => name).filter((name) => name !== 'template')),
]);
