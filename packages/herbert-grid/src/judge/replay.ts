// A machine only runs forward, so going back means running again from an earlier point. A checkpoint
// trails a little behind, which makes a run of backward steps cheap however long the replay is.
import type { Command, Frame, Machine, Program, Span } from '@kit/h-lang';
import { createLevel, type Level } from '../level/level.js';
import { checkCount } from '../validate.js';
import { runToEnd, type Verdict } from './judge.js';
import { Robot, type Scene } from './robot.js';
import { prepare, type Launcher, type JudgeOptions } from './rules.js';

/** How many steps behind the wanted step a new checkpoint is set. */
const CHECKPOINT_LAG = 4096;

/** The state of a replay after some number of steps. It is a `Scene`, so it can be drawn. */
export interface Moment extends Scene {
  /** The commands obeyed so far: 0 at the start, `verdict.steps` at the end. */
  readonly step: number;
  /** The last command. Null at the start. */
  readonly command: Command | null;
  /** Where it is written. Null at the start. */
  readonly span: Span | null;
  /** The call stack that led to it, innermost first, up to 32 frames. */
  readonly stack: readonly Frame[];
  /** The stack's whole height. */
  readonly depth: number;
  readonly pressed: number;
  readonly grayHits: number;
  /** Whether a breakpoint was passed on the way to this command. */
  readonly atBreakpoint: boolean;
}

/** A run that can be moved through in both directions. Each move stops at the run's two ends. */
export interface Replay {
  /** How the whole run ends. Its `steps` is the replay's length. */
  readonly verdict: Verdict;
  /** Where the replay is now. */
  readonly moment: Moment;
  /** Goes on by `count` steps (default 1; `Infinity` will do), or to the next breakpoint if that is nearer. */
  forward(count?: number): Moment;
  /** Goes back by `count` steps (default 1; `Infinity` will do), or to the last breakpoint if that is nearer. */
  back(count?: number): Moment;
  /** Goes to a step, past any breakpoints. */
  seek(step: number): Moment;
  /**
   * Replaces the breakpoints. One is passed whenever a command, a call or a parameter that starts
   * within its span begins to run, and the replay stops after the next command.
   */
  setBreakpoints(spans: readonly Span[]): void;
}

interface Run {
  readonly machine: Machine;
  readonly robot: Robot;
}

function copyOf({ machine, robot }: Run): Run {
  return { machine: machine.clone(), robot: robot.clone() };
}

/** The steps, in order, at which a run stops for these spans. */
function findBreakpointSteps(
  launcher: Launcher,
  spans: readonly Span[],
  lastStep: number,
): number[] {
  const machine = launcher.start(spans);
  const buffer = new Uint8Array(65_536);
  const breakpointSteps: number[] = [];
  while (spans.length > 0 && machine.steps < lastStep && machine.read(buffer) > 0) {
    if (machine.atBreakpoint && machine.status === 'running') breakpointSteps.push(machine.steps);
  }
  return breakpointSteps;
}

/** Binary search: how many of some ascending numbers are below a bound. */
function countBelow(numbers: readonly number[], bound: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Judges a program, and gives a replay of its run that stands at step 0. */
export function createReplay(
  level: Level,
  program: Program | string | Uint8Array,
  options: JudgeOptions = {},
): Replay {
  const checked = createLevel(level);
  const launcher = prepare(program, options);
  const { verdict } = runToEnd(checked, launcher);
  const origin: Run = { machine: launcher.start(), robot: new Robot(checked, launcher.rules) };
  let checkpoint = origin;
  let run = copyOf(origin);
  let breakpointSteps: number[] = [];
  let moment: Moment | undefined;

  function current(): Moment {
    const { machine, robot } = run;
    const { steps: step, command, pressed, grayHits } = robot;
    return (moment ??= {
      step,
      command,
      span: machine.span,
      stack: machine.stack(),
      depth: machine.depth,
      robot: robot.pose,
      padsLeft: robot.padsLeft,
      trail: robot.trail,
      pressed,
      grayHits,
      atBreakpoint: breakpointSteps[countBelow(breakpointSteps, step)] === step,
    });
  }

  function seek(wanted: number): Moment {
    const step = Math.min(checkCount(wanted, 'step'), verdict.steps);
    if (step < run.robot.steps) {
      const lag = step - checkpoint.robot.steps;
      if (lag < 0 || lag > 2 * CHECKPOINT_LAG) {
        checkpoint = copyOf(lag < 0 ? origin : checkpoint);
        checkpoint.robot.follow(checkpoint.machine, step - CHECKPOINT_LAG);
      }
      run = copyOf(checkpoint);
    }
    run.robot.follow(run.machine, step);
    if (moment?.step !== step) moment = undefined;
    return current();
  }

  return {
    verdict,
    get moment() {
      return current();
    },
    seek,
    forward(count = 1) {
      const { steps } = run.robot;
      const stop = breakpointSteps.at(countBelow(breakpointSteps, steps + 1)) ?? Infinity;
      return seek(Math.min(steps + checkCount(count, 'count'), stop, verdict.steps));
    },
    back(count = 1) {
      const { steps } = run.robot;
      const earlier = countBelow(breakpointSteps, steps);
      return seek(
        Math.max(
          steps - checkCount(count, 'count'),
          earlier > 0 ? breakpointSteps[earlier - 1] : 0,
        ),
      );
    },
    setBreakpoints(spans) {
      breakpointSteps = findBreakpointSteps(launcher, spans, verdict.steps);
      moment = undefined;
    },
  };
}
