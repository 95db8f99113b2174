// Every way to look for programs, and its share of the time. To add one, write its `advance` and
// list it here. The part of an id before the slash is the method, as the benchmark reports it.

import { MAX_LETTERS } from '../evaluate/machine.js';
import { EffectsRunner, TapeRunner } from '../job/growth-runners.js';
import { MAX_STEPS } from '../job/job.js';
import type { Shape, ShapeName } from '../job/shape.js';
import { AnnealingRunner, drift } from '../methods/anneal/drift.js';
import type { Outline } from '../methods/enumerate/choices.js';
import { fractals } from '../methods/enumerate/fractal.js';
import { growthPrograms } from '../methods/enumerate/growth.js';
import { outlinedPrograms } from '../methods/enumerate/outline.js';
import {
  NESTED,
  PLAIN,
  REPEATERS,
  counted,
  helpers,
  rhythms,
} from '../methods/enumerate/outlines.js';
import { type Enumerate, shortestFirst } from '../methods/enumerate/shortest-first.js';
import { fromSkeletons } from '../methods/lockstep/fresh.js';
import { polish } from '../methods/lockstep/polish.js';
import { repair } from '../methods/repair/repair.js';
import { complete } from '../methods/route/complete.js';
import { refold } from '../methods/route/refold.js';
import { reroute } from '../methods/route/reroute.js';

/** Enumeration can settle up to 12 bytes. Once it has, and the best is much longer, it seldom pays. */
const forShortPrograms =
  (share: number): Shape['share'] =>
  (bytes, exhausted) =>
    share * (bytes <= 13 ? 3 : exhausted < 12 ? 1 : exhausted < 13 ? 0.5 : 0.15);

/** Routes and repairs seldom get below a dozen bytes, where enumeration does better. */
const forLongPrograms =
  (share: number): Shape['share'] =>
  (bytes) =>
    share * (bytes <= 12 ? 0.1 : bytes <= 16 ? 0.3 : bytes <= 19 ? 0.55 : 1);

/** Every program gets `maxSteps`, and the most promising get the judge's limit. */
const deepening = (programs: Enumerate, maxSteps: number): Shape['advance'] =>
  shortestFirst(programs, { steps: maxSteps, highest: MAX_STEPS, passing: 0.18 });

interface GrowthRow {
  readonly arity: number;
  readonly share: number;
  /** The steps that every program gets. */
  readonly maxSteps: number;
  readonly headStart?: number;
}

const GROWTH_NAMES = ['loop', 'growth', 'two-arguments', 'three-arguments'] as const;

function growth({ arity, share, maxSteps, headStart }: GrowthRow): Shape {
  const name = GROWTH_NAMES[arity];
  const isShortRun = maxSteps < MAX_STEPS;
  const usual = forShortPrograms(share);
  return {
    id: `enumerate/${name}-${maxSteps}`,
    name,
    // Most levels are won within 11 bytes, and getting that far takes a fraction of a second.
    share: (bytes, exhausted) => usual(bytes, exhausted) * (exhausted < 11 && isShortRun ? 8 : 1),
    headStart,
    advance: deepening(growthPrograms(arity, isShortRun ? TapeRunner : EffectsRunner), maxSteps),
    thoroughness: { maxSteps },
  };
}

function annealedGrowth({ arity, share }: Pick<GrowthRow, 'arity' | 'share'>): Shape {
  return {
    id: `anneal/enumerated-${arity}`,
    name: 'drift',
    share: (bytes, exhausted) => share / (bytes <= 12 ? 10 : exhausted < 14 ? 1 : 2.5),
    advance: deepening(growthPrograms(arity, AnnealingRunner, true), 256),
    isChaotic: true,
  };
}

function fractal({ maxDrop, share }: { maxDrop: number; share: number }): Shape {
  return {
    id: `enumerate/fractal-${maxDrop}`,
    name: 'fractal',
    share: forShortPrograms(share),
    advance: deepening(fractals(maxDrop), 1024),
  };
}

interface OutlineRow {
  readonly name: ShapeName;
  readonly share: number;
  readonly outlines: readonly Outline[];
  readonly maxSteps?: number;
}

function outlined({ name, share, outlines, maxSteps = 256 }: OutlineRow): Shape {
  const depth = { steps: maxSteps, highest: MAX_LETTERS, passing: 0.15 };
  const maxNumber = outlines.find(({ numbers }) => numbers)?.numbers?.literal;
  return {
    id: `enumerate/${name}-${maxNumber ?? maxSteps}`,
    name,
    share: forShortPrograms(share),
    advance: shortestFirst(outlinedPrograms(outlines), depth),
    thoroughness: maxNumber === undefined ? { maxSteps } : { maxSteps, maxNumber },
  };
}

// Compiling every shape takes a thread about a second, so those that win most levels go first.
export const SHAPES: readonly Shape[] = [
  {
    id: 'route/beam',
    name: 'route',
    share: forLongPrograms(65),
    advance: reroute,
    isGradual: true,
    usesNearMisses: true,
  },
  { id: 'route/fold', name: 'route', share: forLongPrograms(1), advance: refold, headStart: 2e5 },
  outlined({ name: 'plain', share: 0.3, outlines: PLAIN, maxSteps: MAX_LETTERS }),
  growth({ arity: 0, share: 2, maxSteps: MAX_STEPS, headStart: 1e6 }),
  growth({ arity: 1, share: 14, maxSteps: 256, headStart: 1.5e7 }),
  growth({ arity: 1, share: 4, maxSteps: 4096 }),
  growth({ arity: 1, share: 2, maxSteps: MAX_STEPS }),
  growth({ arity: 2, share: 6, maxSteps: 256 }),
  growth({ arity: 2, share: 3, maxSteps: 8192 }),
  growth({ arity: 2, share: 0.5, maxSteps: MAX_STEPS }),
  growth({ arity: 3, share: 1, maxSteps: 512 }),
  fractal({ maxDrop: 8, share: 1 }),
  fractal({ maxDrop: 48, share: 6 }),
  { id: 'anneal/fresh', name: 'drift', share: () => 22, advance: drift, isChaotic: true },
  annealedGrowth({ arity: 1, share: 4 }),
  annealedGrowth({ arity: 2, share: 30 }),
  annealedGrowth({ arity: 3, share: 2 }),
  outlined({ name: 'counted', share: 1, outlines: counted(12) }),
  outlined({ name: 'rhythm', share: 0.5, outlines: rhythms(8) }),
  outlined({ name: 'rhythm', share: 0.5, outlines: rhythms(48) }),
  outlined({ name: 'helper', share: 0.5, outlines: helpers(12) }),
  outlined({ name: 'repeater', share: 1, outlines: REPEATERS }),
  outlined({ name: 'nested', share: 0.5, outlines: NESTED }),
  { id: 'lockstep/fresh', name: 'mutation', share: forLongPrograms(45), advance: fromSkeletons },
  {
    id: 'lockstep/polish',
    name: 'mutation',
    share: forLongPrograms(25),
    advance: polish,
    usesNearMisses: true,
  },
  {
    id: 'repair/any',
    name: 'mutation',
    share: forLongPrograms(55),
    advance: repair,
    usesNearMisses: true,
  },
  {
    id: 'complete/any',
    name: 'route',
    share: forLongPrograms(6),
    advance: complete,
    usesNearMisses: true,
  },
];

export const methodOf = (id: string): string => id.split('/')[0];

/** The names that the option `shapes` takes. */
export const SHAPE_NAMES: readonly ShapeName[] = Object.freeze([
  ...new Set(SHAPES.map(({ name }) => name)),
]);
