// Enumerates every program with given procedure heads, by running it as it is written. A letter is
// chosen only when the run gets to it, so a prefix that fails takes all of its continuations with
// it, a shared prefix runs once, and code that never runs is never enumerated.

import { COST } from '../../work/costs.js';
import type { Job } from '../../job/job.js';
import { CALL, END, HOLE, SITE_ARGUMENT, SITE_HEAD, instruction } from '../../evaluate/bytecode.js';
import type { Machine } from '../../evaluate/machine.js';
import { NONE, PARAM, type Program, type Term, programBytes } from '../../program/tree.js';
import { type Choice, type Outline, choicesIn, debtsOf } from './choices.js';
import type { Ladder } from '../../evaluate/ladder.js';
import type { Enumerate } from './shortest-first.js';
import type { Trail } from '../../job/trail.js';
import { mayFollow } from '../../program/words.js';

/** Each open sequence gets a region of code this long, so that it can grow in place. */
const REGION = 64;

export function outlinedPrograms(outlines: readonly Outline[]): Enumerate {
  return (job, bytes, trail, ladder) => {
    for (let i = trail.first(0); i < outlines.length; i++) {
      if (trail.enter(0, i)) new Writer(job, outlines[i], trail, ladder).write(bytes);
    }
  };
}

class Writer {
  private readonly machine: Machine;
  /** What each procedure may say. */
  private readonly choices: Choice[][];
  /** The procedure that each region belongs to. */
  private readonly owners: number[] = [];
  private bytes = 0;

  constructor(
    private readonly job: Job,
    private readonly outline: Outline,
    private readonly trail: Trail,
    private readonly ladder: Ladder,
  ) {
    this.machine = job.tools.machine;
    this.choices = outline.program.map((_, index) => choicesIn(outline, index));
  }

  write(bytes: number): void {
    const { machine } = this;
    const { program } = this.outline;
    machine.load(program);
    let free = Math.ceil(machine.bytecode.top / REGION) * REGION;
    program.forEach(({ body }, index) => {
      if (body.length > 0) return;
      machine.bytecode.entries[index] = this.openRegion(free, index);
      free += REGION;
    });
    machine.reset();
    this.bytes = bytes;
    const debts = debtsOf(program);
    const spare = bytes - programBytes(program) - countBits(debts);
    if (spare >= 0) this.branch(spare, debts, free, 0, 1);
  }

  /** A region starts with two `END`s, for `branch` to look back at. */
  private openRegion(region: number, owner: number): number {
    const { code } = this.machine.bytecode;
    this.owners[region / REGION] = owner;
    code[region] = code[region + 1] = END;
    code[region + 2] = HOLE;
    code[region + 3] = END;
    return region + 2;
  }

  /**
   * Tries each choice at the hole where the machine stands.
   * @param spare The bytes left after one is set aside for each debt.
   * @param debts The procedures and parameters that are yet to be used.
   * @param free The first unused region.
   */
  private branch(spare: number, debts: number, free: number, rung: number, depth: number): void {
    const { machine, trail, job } = this;
    const { pc } = machine;
    const { code } = machine.bytecode;
    const owner = this.owners[Math.floor(pc / REGION)];
    const choices = this.choices[owner];
    const empty = pc === machine.bytecode.entries[owner];
    const mayCall =
      this.outline.nested || pc - (pc % REGION) + 2 === machine.bytecode.entries[owner];
    machine.save(depth);

    for (let i = trail.first(depth); i < choices.length; i++) {
      const { term, bytes, pays } = choices[i];
      if (typeof term === 'object' && !mayCall) break;
      const left = spare - bytes + countBits(debts & pays);
      job.work += COST.holeChoice;
      if (left < 0) continue;
      if (term === undefined ? empty : !mayFollow(code[pc - 2], code[pc - 1], symbolOf(term)))
        continue;
      if (!trail.enter(depth, i)) {
        if (trail.rest) break;
        continue;
      }
      const next = this.place(term, pc, owner, free);
      this.resume(left, debts & ~pays, next, rung, depth + 1);
      machine.restore(depth);
    }
    code[pc] = HOLE;
    code[pc + 1] = END;
  }

  /** Writes a term, or the end of the sequence, and gives the first region that is still free. */
  private place(term: Term | undefined, pc: number, owner: number, free: number): number {
    const { code } = this.machine.bytecode;
    code[pc + 1] = HOLE;
    code[pc + 2] = END;
    if (term === undefined) code[pc] = END;
    else if (typeof term === 'number') {
      code[pc] = term < PARAM ? term : instruction(PARAM, term - PARAM);
    } else {
      code[pc] = instruction(CALL, free);
      code[free] = term.callee;
      code[free + 1] = term.args.length;
      let at = free + SITE_HEAD;
      for (const arg of term.args) {
        if ('constant' in arg) this.machine.bytecode.writeSum(at, arg);
        else code[at] = this.openRegion((free += REGION), owner);
        at += SITE_ARGUMENT;
      }
      free += REGION;
    }
    return free;
  }

  private resume(spare: number, debts: number, free: number, rung: number, depth: number): void {
    const { machine, ladder, job } = this;
    const before = machine.letters;
    let stop = machine.run(ladder.limits[rung]);
    while (stop === 'paused') {
      rung = ladder.climb(rung, machine.letters, machine.score);
      if (rung < 0) break;
      stop = machine.run(ladder.limits[rung]);
    }
    job.work += COST.machineResume + machine.letters - before;
    if (this.bytes >= job.bound) return;
    if (stop === 'hole') this.branch(spare, debts, free, rung, depth);
    else if (stop === 'won') job.offer(this.read(), machine.letters);
  }

  /** The program as written so far. */
  private read(): Program {
    return this.outline.program.map(({ params }, index) => ({
      params,
      body: this.machine.bytecode.read(this.machine.bytecode.entries[index]),
    }));
  }
}

const symbolOf = (term: Term): number => (typeof term === 'number' ? term : NONE);

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}
