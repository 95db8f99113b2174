import { levelFromProgram } from '../level/from-program.js';
import { DEFAULT_POINTS } from '../level/level.js';
import type { PackLevel } from '../levels/pack-level.js';
import { assertArgument, checkChoice, checkInteger, checkOptions, isList } from '../validate.js';
import {
  auditLevel,
  COURSE_OPTIONS,
  forEachInPool,
  settingsOf,
  type CourseOptions,
  type Settings,
} from './audit.js';
import { drawLevels, type Drawn } from './draw.js';
import { figureOf, looksGood, spansOf } from './figure.js';
import { ideaOf, IDEAS, type Idea } from './ideas.js';
import { LESSONS } from './lessons.js';

/** What to generate. */
export interface GenerateOptions extends CourseOptions {
  /** Default 10, and at most 100. */
  readonly count?: number;
  /** Default: all of `IDEAS`. They come in that order, with about as many levels each. */
  readonly ideas?: readonly Idea[];
}

/** A level of a generated pack. */
export interface GeneratedLevel extends PackLevel {
  readonly idea: Idea;
}

const MAX_COUNT = 100;
/** The programs drawn for one level before a lesson is taken to have no new figure left. */
const MAX_TRIES = 10_000;

type Candidate = Omit<GeneratedLevel, 'id'>;

/** A place in the pack. It has its own random numbers, so the order in which places fill changes nothing. */
interface Slot {
  readonly candidates: Iterator<Candidate, undefined>;
  level?: Candidate;
}

/** Draws the level again with a lighter lining, on a grid that leaves only a border of floor. */
function crop(level: Drawn): Drawn {
  const side = Math.min(level.width, Math.max(...spansOf(level)) + 4);
  const options = { width: side, height: side, edge: 'gray', corners: false } as const;
  return { ...level, ...levelFromProgram(level.solution, options), byteLimit: level.byteLimit };
}

/** Good-looking levels of an idea, each with a new figure. When one lesson has no more, the next takes over. */
function* drawCandidates(idea: Idea, turn: number, seed: string): Generator<Candidate, undefined> {
  const lessons = LESSONS[idea];
  const figures = new Set<string>();
  for (const index of lessons.keys()) {
    const lesson = lessons[(turn + index) % lessons.length];
    for (const level of drawLevels(lesson, seed, MAX_TRIES)) {
      if (!looksGood(level, lesson) || ideaOf(level.solution) !== idea) continue;
      if (figures.has(figureOf(level))) continue;
      figures.add(figureOf(level));
      yield {
        ...crop(level),
        points: DEFAULT_POINTS,
        title: lesson.title,
        hint: lesson.hint,
        idea,
      };
    }
  }
}

function planSlots(count: number, ideas: readonly Idea[], seed: string): Slot[] {
  const plan = Array.from(
    { length: count },
    (_, index) => ideas[Math.ceil(((index + 1) * ideas.length) / count) - 1],
  );
  return plan.map((idea, index) => ({
    candidates: drawCandidates(idea, index - plan.indexOf(idea), `${seed}/${index}`),
  }));
}

/** The slot's next level that has a free figure and a fair limit, unless they run out or the signal aborts. */
async function findLevel(
  { candidates }: Slot,
  taken: ReadonlySet<string>,
  settings: Settings,
): Promise<Candidate | undefined> {
  for (let level = candidates.next().value; level; level = candidates.next().value) {
    if (taken.has(figureOf(level))) continue;
    const { finding } = await auditLevel(level, settings, level.byteLimit - 1);
    if (settings.signal?.aborted) break;
    if (finding === 'fair') return level;
  }
  return undefined;
}

function toPack(slots: readonly Slot[]): GeneratedLevel[] {
  return slots
    .flatMap(({ level }) => level ?? [])
    .sort((a, b) => IDEAS.indexOf(a.idea) - IDEAS.indexOf(b.idea) || a.byteLimit - b.byteLimit)
    .map((level, index) => ({ id: `level${index + 1}`, ...level }));
}

/**
 * Makes a pack of rising difficulty, in which each level teaches one idea. A level is the path of a random
 * program, and is kept only if the search finds none that is shorter, or as short and simpler.
 * The pack is short of `count` if the signal aborts, or if an idea has no more figures.
 */
export async function generatePack(
  options: GenerateOptions = {},
): Promise<{ levels: GeneratedLevel[]; seed: string }> {
  checkOptions(options, [...COURSE_OPTIONS, 'count', 'ideas']);
  const { count = 10, ideas = IDEAS } = options;
  checkInteger(count, 1, MAX_COUNT, 'count');
  assertArgument(isList(ideas) && ideas.length > 0, 'ideas must be an array of one idea or more.');
  for (const idea of ideas) checkChoice(idea, IDEAS, 'An idea');
  const settings = settingsOf(options);
  const slots = planSlots(
    count,
    IDEAS.filter((idea) => ideas.includes(idea)),
    settings.seed,
  );

  const taken = new Set<string>();
  let open = slots;
  while (open.length > 0) {
    // The hardest take longest, so they start first.
    await forEachInPool(open.toReversed(), settings, async (slot) => {
      slot.level = await findLevel(slot, taken, settings);
      settings.onProgress?.({ done: slots.filter(({ level }) => level).length, total: count });
    });
    // Where two slots found the same figure, the later one goes again.
    const repeats: Slot[] = [];
    for (const slot of open) {
      if (!slot.level) continue;
      const figure = figureOf(slot.level);
      if (taken.has(figure)) {
        slot.level = undefined;
        repeats.push(slot);
      }
      taken.add(figure);
    }
    open = repeats;
  }
  return { levels: toPack(slots), seed: settings.seed };
}
