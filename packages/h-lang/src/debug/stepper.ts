// A debugger's steps. The interpreter is given instructions that are all traps, so it comes back
// after each statement, and its own loop pays nothing for any of this.
import { checkCount } from '../validate.js';
import { CALL, ENTER, operationOf, RETURN, TRAP } from '../run/bytecode.js';
import { execute } from '../run/interpreter.js';
import { FRAME_WORDS, type Run } from '../run/state.js';

/** Where a step ends, unless a breakpoint comes first. */
export type Goal = 'into' | 'over' | 'out' | 'breakpoint';

/** A step has arrived once a statement starts with the stack at most this high. */
function targetHeight({ registers, bytecode }: Run, goal: Goal): number {
  const { height, address, atCall } = registers;
  if (goal === 'breakpoint') return -Infinity;
  if (goal === 'out') return height - FRAME_WORDS;
  if (goal === 'into' || !atCall) return Infinity;
  // A tail call takes its caller's place, so it is over only when that frame is gone.
  return bytecode.instructions[address + 1] === RETURN ? height - FRAME_WORDS : height;
}

/** Runs to the goal and on to the next pause: after a command, or before a call. Gives the commands. */
export function stepTo(run: Run, goal: Goal, maxCommands: number): string[] {
  checkCount(maxCommands, 'maxCommands');
  const { registers, bytecode } = run;
  // RETURN stays, for the interpreter knows a tail call by it.
  bytecode.traps ??= bytecode.instructions.map((word) => (word === RETURN ? RETURN : TRAP));
  const target = targetHeight(run, goal);
  const commands: string[] = [];
  const command = new Uint8Array(1);
  let arrived = false;
  registers.atBreakpoint = false;

  while (registers.status === 'running' && commands.length < maxCommands) {
    const instruction = bytecode.instructions[registers.address];
    if (!registers.atCall && instruction !== RETURN) {
      if (run.breakpoints.instructions[registers.address] === TRAP) registers.atBreakpoint = true;
      if (registers.atBreakpoint || registers.height <= target) arrived = true;
      const operation = operationOf(instruction);
      if (arrived && (operation === CALL || operation === ENTER)) {
        registers.atCall = true;
        break;
      }
    }
    if (execute(run, command, bytecode.traps, true) === 0) continue;
    commands.push(String.fromCharCode(command[0]));
    if (arrived) break;
  }
  return commands;
}
