// Herbert Online Judge runs a program by substituting text, and has two limits that follow from
// that. The machine keeps no text, but it can count the characters: a call takes its own text away
// and puts its body there, and a command takes one away.
import type { Bytecode, CallSite, TextForm } from './bytecode.js';
import { ENTRY, EXHAUSTED, LENGTH, OVERFLOW, SKIPPED, SLOTS } from './memory.js';
import type { Meter } from './meter.js';
import { blockForm, textFormOf, textLength } from './text-length.js';

/** For the option `limits`: a run stops where Herbert Online Judge would stop it. */
export const hojLimits = 'hoj' as const;

/** HOJ stops a run when this many characters are waiting. */
const MAX_WAITING_TEXT = 2_000_000;

/** What is known of a call before it is made. */
interface CallPlan {
  readonly call: TextForm;
  readonly body: TextForm;
  /** The arguments that are written as code. */
  readonly codeSlots: readonly number[];
  readonly largestLiteral: number;
}

function planCall({ call, caller, callee }: CallSite): CallPlan {
  const literals = call.args
    .flatMap((argument) => (argument.kind === 'sum' ? argument.terms : []))
    .map(({ value }) => (value.kind === 'literal' ? Number(value.digits) : 0));
  return {
    call: textFormOf(call, caller.names),
    body: blockForm(callee),
    codeSlots: call.args.flatMap(({ kind }, slot) => (kind === 'code' ? slot : [])),
    largestLiteral: literals.reduce((a, b) => Math.max(a, b), 0),
  };
}

/** Its methods take the `count` of commands that the current read has given. */
export class HojCounter {
  /** The characters that calls have added to those of the main line. */
  added = 0;
  private readonly room: number = 0;
  /** By site, made when it is first reached. */
  private readonly plans: (CallPlan | undefined)[];

  constructor(
    private readonly bytecode: Bytecode,
    private readonly meter: Meter,
  ) {
    this.room = MAX_WAITING_TEXT - blockForm(bytecode.listing[bytecode.entry].block).characters;
    this.plans = bytecode.sites.map(() => undefined);
  }

  /** Counts a call without arguments, whose one letter gives way to a body. Says whether that fits. */
  countEntry(entry: number, count: number): boolean {
    return this.add(blockForm(this.bytecode.listing[entry].block).characters - 1, count);
  }

  /** Counts a call that `Memory.bind` has turned into `frame`. Gives that again, or why the run ends. */
  countCall(site: number, heap: Int32Array, caller: number, frame: number, count: number): number {
    const plan = (this.plans[site] ??= planCall(this.bytecode.sites[site]));
    if (frame === OVERFLOW || plan.largestLiteral > this.meter.maxNumber) return OVERFLOW;
    this.added -= textLength(plan.call, heap, caller);
    if (frame === SKIPPED) {
      this.meter.countSkip();
      return SKIPPED;
    }
    for (const slot of plan.codeSlots) this.measure(heap, heap[frame + SLOTS + slot]);
    return this.add(textLength(plan.body, heap, frame), count) ? frame : EXHAUSTED;
  }

  /** Notes the length of opaque code's text. That of plain code is its LENGTH already. */
  private measure(heap: Int32Array, code: number): void {
    if (heap[code + LENGTH] >= 0) return;
    const { block } = this.bytecode.listing[heap[code + ENTRY]];
    heap[code + LENGTH] = -Math.max(1, textLength(blockForm(block), heap, code));
  }

  private add(characters: number, count: number): boolean {
    this.added += characters;
    return this.added - this.meter.steps - count < this.room;
  }
}
