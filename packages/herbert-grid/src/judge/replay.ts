// A machine only runs forward, so going back means running again from an earlier point. A checkpoint
// trails a little behind, which makes a run of backward steps cheap however long the replay is.
import {
  createDebugger,
  createMachine,
  type Command,
  type Debugger,
  type Frame,
  type PendingCall,
  type Program,
  type Span,
} from '@kit/h-lang';
import { createLevel, type Level } from '../level/level.js';
import { checkInteger } from '../validate.js';
import { runToEnd, type Verdict } from './judge.js';
import { Robot, type Scene } from './robot.js';
import { prepare, type Prepared, type JudgeOptions } from './rules.js';

/** How many steps behind the wanted step a new checkpoint is set. */
const CHECKPOINT_LAG = 4096;
/** A call may never return, so a step over or out of one pauses after this many commands. */
const MAX_STRIDE = 10_000;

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
  /** Only if the replay is paused before a call. `span`, `stack` and `atBreakpoint` are then that call's. */
  readonly call?: PendingCall;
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
  /**
   * Goes to just after the next command or just before the next call, skipped or not. A breakpoint
   * ends this and the two steps below early, and so do 10,000 commands.
   */
  stepInto(): Moment;
  /** As `stepInto`, but a call that is paused at runs to its end first. */
  stepOver(): Moment;
  /** Goes to the first command or call after the end of the innermost frame. */
  stepOut(): Moment;
  /** As `forward`, but it stops before a call that has a breakpoint. Default: to the end. */
  stepToBreakpoint(count?: number): Moment;
  /** What is left to run, as H with the values written in, cut with `…` to `maxLength` (default 80). */
  pending(maxLength?: number): string;
}

interface Run {
  readonly machine: Debugger;
  readonly robot: Robot;
}

function copyOf({ machine, robot }: Run): Run {
  return { machine: machine.clone(), robot: robot.clone() };
}

/** The steps, in order, at which a run stops for these spans. */
function findBreakpointSteps(
  prepared: Prepared,
  spans: readonly Span[],
  lastStep: number,
): number[] {
  const machine = createMachine(prepared.program, { ...prepared.budgets, breakpoints: spans });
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
  const prepared = prepare(program, options);
  const { verdict } = runToEnd(checked, prepared);
  const origin: Run = {
    machine: createDebugger(prepared.program, prepared.budgets),
    robot: new Robot(checked, prepared.rules),
  };
  let checkpoint = origin;
  let run = copyOf(origin);
  let breakpoints: readonly Span[] = [];
  let breakpointSteps: number[] = [];
  let moment: Moment | undefined;

  /** Whether the machine has gone on from its last command, to a call or to the program's end. */
  function isPastCommand(): boolean {
    return run.machine.call !== null || run.machine.status !== 'running';
  }

  function current(): Moment {
    if (moment) return moment;
    const { machine, robot } = run;
    const { call } = machine;
    const { steps: step, command, pressed, grayHits } = robot;
    moment = {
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
      atBreakpoint: isPastCommand()
        ? machine.atBreakpoint
        : breakpointSteps[countBelow(breakpointSteps, step)] === step,
      ...(call && { call }),
    };
    return moment;
  }

  function seek(wanted: number): Moment {
    const step = Math.min(checkInteger(wanted, 0, Infinity, 'step'), verdict.steps);
    if (step !== run.robot.steps || isPastCommand()) moment = undefined;
    if (step < run.robot.steps || (step === run.robot.steps && isPastCommand())) {
      const lag = step - checkpoint.robot.steps;
      if (lag < 0 || lag > 2 * CHECKPOINT_LAG) {
        checkpoint = copyOf(lag < 0 ? origin : checkpoint);
        checkpoint.robot.follow(checkpoint.machine, step - CHECKPOINT_LAG);
      }
      run = copyOf(checkpoint);
    }
    run.robot.follow(run.machine, step);
    return current();
  }

  function debug(
    step: (machine: Debugger, maxCommands: number) => Command[],
    stride = MAX_STRIDE,
  ): Moment {
    const { machine, robot } = run;
    if (robot.ending !== null) return current();
    // The program may go on after the level is won or lost, but the replay does not.
    const endsOnBoard = verdict.outcome === 'solved' || verdict.outcome === 'gray';
    const stepsLeft = endsOnBoard ? verdict.steps - robot.steps : Infinity;
    // The machine has breakpoints only for this step, since `seek` must run past them at full speed.
    machine.setBreakpoints(breakpoints);
    robot.obeyAll(step(machine, Math.min(stepsLeft, stride)));
    machine.setBreakpoints([]);
    moment = undefined;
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
      return seek(Math.min(steps + checkInteger(count, 0, Infinity, 'count'), stop, verdict.steps));
    },
    back(count = 1) {
      // From a pause at a call, the first step back is to the command before it.
      const steps = run.robot.steps + (isPastCommand() && count > 0 ? 1 : 0);
      const earlier = countBelow(breakpointSteps, steps);
      return seek(
        Math.max(
          steps - checkInteger(count, 0, Infinity, 'count'),
          earlier > 0 ? breakpointSteps[earlier - 1] : 0,
        ),
      );
    },
    setBreakpoints(spans) {
      breakpointSteps = findBreakpointSteps(prepared, spans, verdict.steps);
      breakpoints = spans.map(({ start, end }) => ({ start, end }));
      moment = undefined;
    },
    stepInto: () => debug((machine) => machine.stepInto()),
    stepOver: () => debug((machine, maxCommands) => machine.stepOver(maxCommands)),
    stepOut: () => debug((machine, maxCommands) => machine.stepOut(maxCommands)),
    stepToBreakpoint: (count = Infinity) =>
      debug(
        (machine, maxCommands) => machine.stepToBreakpoint(maxCommands),
        Math.min(checkInteger(count, 0, Infinity, 'count'), verdict.steps + 1),
      ),
    pending: (maxLength) => run.machine.pending(maxLength),
  };
}
