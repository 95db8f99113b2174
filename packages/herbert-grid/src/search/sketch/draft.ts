// The program that a filler is writing, as bytecode with room to grow, and what the grammar allows
// at each of its holes.

import { type Bytecode, CODE_SIZE, END, HOLE, JUMP, instruction } from '../evaluate/bytecode.js';
import { LEFT, MAX_PARAMS, type Program, RIGHT, type Sum } from '../program/tree.js';
import * as grammar from './grammar.js';
import type { Choice } from './grammar.js';

/** Each open sequence and each new call gets a region of code this long, to grow in place. */
const REGION = 64;
/** A region starts with two words that say what comes before it. */
const LOOK_BACK = 2;

export class Draft {
  sketch: Program = [];
  /** Where the code of the sketch ends, and the first free region. */
  sketchEnd = 0;
  free = 0;

  // For each region: its procedure, and the instruction that closes it.
  private readonly owners = new Int32Array(CODE_SIZE / REGION);
  private readonly exits = new Int32Array(CODE_SIZE / REGION);

  // The grammar's tables, each made when it is first needed.
  private readonly terms = new Map<number, Choice<number>[]>();
  private readonly sums: (Choice<Sum>[] | undefined)[] = [];
  /** For each procedure, a number for all that its table of terms depends on. */
  private contexts: number[] = [];

  constructor(private readonly bytecode: Bytecode) {}

  /** Whether any term still fits, with all its arguments. */
  get hasRoom(): boolean {
    return this.free < CODE_SIZE - (MAX_PARAMS + 2) * REGION;
  }

  /** The bytecode has to hold this sketch. */
  load(sketch: Program): void {
    this.sketch = sketch;
    this.sketchEnd = this.free = Math.ceil(this.bytecode.top / REGION) * REGION;
    this.contexts = sketch.map(
      ({ params }, owner) =>
        params.reduceRight((bits, type) => 2 * bits + Number(type === 'code'), 0) +
        16 * (32 * sketch.length + owner),
    );
  }

  /** The current completion. */
  read(): Program {
    const { bytecode } = this;
    return this.sketch.map(({ params }, index) => ({
      params,
      body: bytecode.read(bytecode.entries[index]),
    }));
  }

  /** Starts a sequence in the next free region, and gives its address. It is an argument, unless it fills a gap. */
  open(owner: number, exit = END, before = END): number {
    const { code } = this.bytecode;
    const region = this.reserve();
    this.owners[region / REGION] = owner;
    this.exits[region / REGION] = exit;
    code[region] = code[region + 1] = before;
    code[region + LOOK_BACK] = HOLE;
    code[region + LOOK_BACK + 1] = exit;
    return region + LOOK_BACK;
  }

  /** Sends a gap of the sketch to a region, from which it jumps back, and gives that address. */
  openGap(gap: number): number {
    const { code, entries } = this.bytecode;
    let owner = this.sketch.length - 1;
    while (entries[owner] > gap) owner--;
    const address = this.open(
      owner,
      code[gap + 1] === END ? END : instruction(JUMP, gap + 1),
      JUMP,
    );
    code[gap] = instruction(JUMP, address);
    return address;
  }

  /** Takes the next free region. */
  reserve(): number {
    this.free += REGION;
    return this.free - REGION;
  }

  ownerAt(pc: number): number {
    return this.owners[Math.floor(pc / REGION)];
  }

  exitAt(pc: number): number {
    return this.exits[Math.floor(pc / REGION)];
  }

  isFullAt(pc: number): boolean {
    return pc % REGION === REGION - 3;
  }

  termsAt(pc: number): Choice<number>[] {
    const { code } = this.bytecode;
    const [owner, last] = [this.ownerAt(pc), code[pc - 1]];
    let after = last === END ? grammar.NEW_CALL : grammar.ANY_TERM;
    if (last === RIGHT || last === LEFT)
      after = last === LEFT && code[pc - 2] !== LEFT ? grammar.ONE_LEFT : grammar.FULL_TURN;
    const key = 4 * this.contexts[owner] + after;
    let terms = this.terms.get(key);
    if (!terms) this.terms.set(key, (terms = grammar.nextTerms(this.sketch, owner, after)));
    return terms;
  }

  sumsFor(owner: number, callee: number): Choice<Sum>[] {
    const param = this.sketch[owner].params.indexOf('number');
    const isRecursive = callee === owner;
    return (this.sums[2 * (param + 1) + Number(isRecursive)] ??= grammar.sums(param, isRecursive));
  }
}
