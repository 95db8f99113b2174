// A debugger's steps. The machine's loop is given instructions that are all traps, so it comes back
// after each statement, and pays nothing for any of this.
import { checkCount } from '../validate.js';
import { CALL, ENTER, opcodeOf, RETURN, TRAP } from '../run/bytecode.js';
import { execute } from '../run/execute.js';
import { FRAME_WORDS } from '../run/memory.js';
import type { Run } from '../run/state.js';

/** Where a step ends, unless a breakpoint comes first. */
export type Goal = 'into' | 'over' | 'out' | 'breakpoint';

/** A step has arrived once a statement starts with the stack at most this high. */
function targetHeight({ bytecode, height, address, atCall }: Run, goal: Goal): number {
  if (goal === 'breakpoint') return -Infinity;
  if (goal === 'out') return height - FRAME_WORDS;
  if (goal === 'into' || !atCall) return Infinity;
  // A tail call takes its caller's place, so it is over only when that frame is gone.
  return bytecode.instructions[address + 1] === RETURN ? height - FRAME_WORDS : height;
}

/** Runs to the goal and on to the next pause: after a command, or before a call. Gives the commands. */
export function stepTo(run: Run, goal: Goal, maxCommands: number): string[] {
  checkCount(maxCommands, 'maxCommands');
  const { bytecode } = run;
  // RETURN stays, for it is no statement to pause at.
  bytecode.traps ??= bytecode.instructions.map((word) => (word === RETURN ? RETURN : TRAP));
  const target = targetHeight(run, goal);
  const commands: string[] = [];
  const command = new Uint8Array(1);
  let arrived = false;
  run.atBreakpoint = false;

  while (run.status === 'running' && commands.length < maxCommands) {
    const instruction = bytecode.instructions[run.address];
    if (!run.atCall && instruction !== RETURN) {
      if (run.instructions[run.address] === TRAP) run.atBreakpoint = true;
      if (run.atBreakpoint || run.height <= target) arrived = true;
      const opcode = opcodeOf(instruction);
      if (arrived && (opcode === CALL || opcode === ENTER)) {
        run.atCall = true;
        break;
      }
    }
    if (execute(run, command, bytecode.traps, true) === 0) continue;
    commands.push(String.fromCharCode(command[0]));
    if (arrived) break;
  }
  return commands;
}
