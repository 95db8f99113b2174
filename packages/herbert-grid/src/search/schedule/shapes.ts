// Every shape, and its share of the time. To add one, write its `advance` and list it here.

import type { Outline } from '../methods/enumerate/choices.js';
import { fractals } from '../methods/enumerate/fractal.js';
import { EffectsRunner, TapeRunner } from '../job/growth-runners.js';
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
import { AnnealingRunner, drift } from '../methods/anneal/drift.js';
import { evolution } from '../methods/evolve/evolve.js';
import { FROM_BEST, FROM_ROUTES, FROM_SCRATCH } from '../methods/evolve/founders.js';
import { MAX_STEPS } from '../job/job.js';
import { MAX_LETTERS } from '../evaluate/machine.js';
import { refold } from '../methods/route/refold.js';
import { reroute } from '../methods/route/reroute.js';
import type { Shape, ShapeName } from '../job/shape.js';

/** Enumeration can settle up to 12 bytes. Past 13, annealing finds more in the time than enumeration does. */
const forShortPrograms =
  (share: number): Shape['share'] =>
  (bytes, exhausted) =>
    share * (bytes <= 13 ? 3 : exhausted < 13 ? 1 : 0.25);

/** Every program gets `maxSteps`, and the most promising get the judge's limit. */
const deepening = (programs: Enumerate, maxSteps: number): Shape['advance'] =>
  shortestFirst(programs, { steps: maxSteps, highest: MAX_STEPS, passing: 0.18 });

interface Enumerated {
  name: ShapeName;
  share: number;
  programs: Enumerate;
  maxSteps: number;
  headStart?: number;
}

function enumerated({ name, share, programs, maxSteps, headStart }: Enumerated): Shape {
  const advance = deepening(programs, maxSteps);
  const usual = forShortPrograms(share);
  return {
    name,
    // Most levels are won within 11 bytes, and getting that far takes a fraction of a second.
    share: (bytes, exhausted) =>
      usual(bytes, exhausted) * (exhausted < 11 && maxSteps < MAX_STEPS ? 8 : 1),
    advance,
    headStart,
    thoroughness: { maxSteps },
  };
}

function annealedFromEnumeration({ arity, share }: { arity: number; share: number }): Shape {
  const advance = deepening(growthPrograms(arity, AnnealingRunner, true), 256);
  return {
    name: 'drift',
    share: (bytes, exhausted) => share / (bytes <= 12 ? 10 : exhausted < 14 ? 1 : 2.5),
    advance,
  };
}

function fractal({ maxDrop, share }: { maxDrop: number; share: number }): Shape {
  const advance = deepening(fractals(maxDrop), 1024);
  return { name: 'fractal', share: forShortPrograms(share), advance };
}

interface Outlined extends Omit<Enumerated, 'programs'> {
  outlines: readonly Outline[];
}

function outlined({ name, share, outlines, maxSteps }: Outlined): Shape {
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
  outlined({ name: 'plain', share: 0.3, outlines: PLAIN, maxSteps: MAX_LETTERS }),
  enumerated({
    name: 'loop',
    share: 2,
    programs: growthPrograms(0, EffectsRunner),
    maxSteps: MAX_STEPS,
    headStart: 1e6,
  }),
  enumerated({
    name: 'growth',
    share: 14,
    programs: growthPrograms(1, TapeRunner),
    maxSteps: 256,
    headStart: 1.5e7,
  }),
  enumerated({ name: 'growth', share: 4, programs: growthPrograms(1, TapeRunner), maxSteps: 4096 }),
  enumerated({
    name: 'growth',
    share: 2,
    programs: growthPrograms(1, EffectsRunner),
    maxSteps: MAX_STEPS,
  }),
  enumerated({
    name: 'two-arguments',
    share: 6,
    programs: growthPrograms(2, TapeRunner),
    maxSteps: 256,
  }),
  enumerated({
    name: 'two-arguments',
    share: 3,
    programs: growthPrograms(2, TapeRunner),
    maxSteps: 8192,
  }),
  enumerated({
    name: 'two-arguments',
    share: 0.5,
    programs: growthPrograms(2, EffectsRunner),
    maxSteps: MAX_STEPS,
  }),
  enumerated({
    name: 'three-arguments',
    share: 1,
    programs: growthPrograms(3, TapeRunner),
    maxSteps: 512,
  }),
  fractal({ maxDrop: 8, share: 1 }),
  fractal({ maxDrop: 48, share: 6 }),
  { name: 'drift', share: () => 22, advance: drift },
  annealedFromEnumeration({ arity: 1, share: 4 }),
  annealedFromEnumeration({ arity: 2, share: 40 }),
  annealedFromEnumeration({ arity: 3, share: 3 }),
  outlined({ name: 'counted', share: 1.5, outlines: counted(12), maxSteps: 256 }),
  outlined({ name: 'rhythm', share: 1, outlines: rhythms(8), maxSteps: 256 }),
  outlined({ name: 'rhythm', share: 1, outlines: rhythms(48), maxSteps: 256 }),
  outlined({ name: 'helper', share: 1, outlines: helpers(12), maxSteps: 256 }),
  outlined({ name: 'repeater', share: 2, outlines: REPEATERS, maxSteps: 256 }),
  outlined({ name: 'nested', share: 1, outlines: NESTED, maxSteps: 256 }),
  { name: 'mutation', share: forLongPrograms(10), advance: evolution(FROM_SCRATCH) },
  { name: 'mutation', share: forLongPrograms(10), advance: evolution(FROM_ROUTES) },
  { name: 'mutation', share: forLongPrograms(5), advance: evolution(FROM_BEST) },
];

/** The names that the option `shapes` takes. */
export const SHAPE_NAMES: readonly ShapeName[] = Object.freeze([
  ...new Set(SHAPES.map(({ name }) => name)),
]);
