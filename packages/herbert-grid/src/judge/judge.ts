import { createMachine, type Machine, type Program, type Span } from '@kit/h-lang';
import {
  checkPlayable,
  createLevel,
  type Level,
  type Pose,
  type Position,
} from '../level/level.js';
import { Robot, type Scene } from './robot.js';
import { prepare, type Prepared, type JudgeOptions } from './rules.js';
import { score } from './score.js';

/**
 * How a run ended. `gray`: on a gray pad, under strict rules. `finished`: the program ended first.
 * `overflow`: an argument passed `maxNumber`. `exhausted`: it kept calling or growing without moving.
 */
export type Outcome = 'solved' | 'gray' | 'finished' | 'step-limit' | 'overflow' | 'exhausted';

/** What the judge found. */
export interface Verdict {
  /** True over the byte limit too. */
  readonly solved: boolean;
  readonly outcome: Outcome;
  readonly bytes: number;
  readonly byteLimit: number | null;
  /** True if there is no limit. */
  readonly withinLimit: boolean;
  /** The commands obeyed, blocked ones too. */
  readonly steps: number;
  readonly grayHits: number;
  /** The white pads that are down at the end. */
  readonly pressed: number;
  /** The white pads of the level. */
  readonly total: number;
  /** Null if the level has no byte limit. */
  readonly score: number | null;
  /** The most white pads that were down at one time. */
  readonly mostPressed: number;
  /** The last gray pad stepped on, and the step that did it, counted from 1. */
  readonly grayPad: (Position & { readonly step: number }) | null;
  /** The white pads that are not down at the end, in reading order. */
  readonly padsLeft: readonly Position[];
  /** Where the robot ended. */
  readonly robot: Pose;
  /** For `overflow` and `exhausted`, the statement at which the program stopped. */
  readonly span: Span | null;
}

/** A verdict with the path, which makes it a `Scene` to draw. */
export interface Trace extends Verdict, Scene {}

/** Runs a program until the level is won or lost, or the program stops. */
export function runToEnd(
  level: Level,
  prepared: Prepared,
): { verdict: Verdict; robot: Robot; machine: Machine } {
  const robot = new Robot(level, prepared.rules);
  const machine = createMachine(prepared.program, prepared.budgets);
  robot.follow(machine);
  const { status } = machine;
  const outcome =
    robot.ending ?? (status === 'truncated' || status === 'running' ? 'step-limit' : status);
  const { bytes } = prepared.program;
  const { byteLimit } = level;
  const { board, steps, grayHits, pressed, mostPressed } = robot;
  const total = board.pads.length;
  const verdict: Verdict = {
    solved: outcome === 'solved',
    outcome,
    bytes,
    byteLimit,
    withinLimit: byteLimit === null || bytes <= byteLimit,
    steps,
    grayHits,
    pressed,
    total,
    score: score(level, bytes, mostPressed, total),
    mostPressed,
    grayPad: grayHits > 0 ? { ...board.positionOf(robot.graySquare), step: robot.grayStep } : null,
    padsLeft: robot.padsLeft,
    robot: robot.pose,
    span: outcome === 'overflow' || outcome === 'exhausted' ? machine.span : null,
  };
  return { verdict, robot, machine };
}

/** Runs a program on a level. An invalid program throws h-lang's `HError`; a failed run is a verdict. */
export function judge(
  level: Level,
  program: Program | string | Uint8Array,
  options: JudgeOptions = {},
): Verdict {
  return runToEnd(checkPlayable(level), prepare(program, options)).verdict;
}

/** Judges, and keeps the path. It also takes a level that has no white pad yet, which is never won. */
export function trace(
  level: Level,
  program: Program | string | Uint8Array,
  options: JudgeOptions = {},
): Trace {
  const { verdict, robot } = runToEnd(createLevel(level), prepare(program, options));
  return { ...verdict, trail: robot.trail };
}
