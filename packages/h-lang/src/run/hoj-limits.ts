// Herbert Online Judge runs a program by substituting text, and has two limits that follow from
// that. The machine keeps no text, but it can count the characters: a call takes its own text away
// and puts its body there, and a command takes one away.
import type { Call } from '../syntax/tree.js';
import type { CallSite, HojCall } from './bytecode.js';
import { EMPTY, ENTRY, EXHAUSTED, LENGTH, OVERFLOW, SKIPPED, SLOTS } from './memory.js';
import type { CallCounter, Run } from './state.js';
import { blockLength, textFormOf, textLength } from './text-length.js';
import type { Limits } from './types.js';

/** HOJ stops a run when this many characters are waiting. */
const MAX_WAITING_TEXT = 2_000_000;

function largestLiteralOf({ args }: Call<string>): number {
  let largest = 0;
  for (const { value } of args.flatMap((argument) =>
    argument.kind === 'sum' ? argument.terms : [],
  )) {
    if (value.kind === 'literal') largest = Math.max(largest, Number(value.digits));
  }
  return largest;
}

/** Notes the text length of each opaque argument of a new frame. That of plain code is its LENGTH already. */
function measureArguments(
  { bytecode, memory: { heap } }: Run,
  { args }: CallSite,
  frame: number,
): void {
  for (let slot = 0; slot < args.length; slot++) {
    const code = heap[frame + SLOTS + slot];
    if (args[slot].kind !== 'code' || heap[code + LENGTH] >= 0) continue;
    const { block } = bytecode.listing[heap[code + ENTRY]];
    heap[code + LENGTH] = -Math.max(1, blockLength(block, heap, code));
  }
}

function planCall({ call, caller, callee }: CallSite): HojCall {
  const textForm = textFormOf(call, caller.names);
  const body = (callee.textForm ??= textFormOf(callee.code, callee.names));
  const plainGrowth = body.characters - textForm.characters;
  return { textForm, largestLiteral: largestLiteralOf(call), plainGrowth };
}

function countCall(run: Run, site: CallSite, caller: number, frame: number, steps: number): number {
  const { registers, bytecode, budgets, program } = run;
  const { heap } = run.memory;
  const { textForm, largestLiteral, plainGrowth } = (site.hoj ??= planCall(site));
  if (site.args.length === 0) {
    registers.hojText += plainGrowth;
  } else {
    if (frame === OVERFLOW || largestLiteral > budgets.maxNumber) return OVERFLOW;
    registers.hojText -= textLength(textForm, heap, caller);
    if (frame === SKIPPED) {
      registers.skips++;
      return SKIPPED;
    }
    measureArguments(run, site, frame);
    registers.hojText += blockLength(site.callee, heap, frame);
  }
  const added = registers.hojText - steps;
  // The main line is no longer than the source, which spares nearly every call a look at it.
  if (added + program.source.length < MAX_WAITING_TEXT) return frame;
  const mainLength = blockLength(bytecode.listing[bytecode.entry].block, heap, EMPTY);
  return added + mainLength < MAX_WAITING_TEXT ? frame : EXHAUSTED;
}

/**
 * For the option `limits`. All calls count towards `maxCommands`, skipped ones too. A literal above
 * `maxNumber` is an `overflow` once its call is reached, whatever the sum comes to. A run is
 * `exhausted` when 2,000,000 characters of substituted text are waiting.
 */
export const hojLimits: Limits = /* @__PURE__ */ Object.freeze<CallCounter>({
  name: 'hoj',
  countCall,
});
