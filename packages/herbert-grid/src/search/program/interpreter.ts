// Runs any piece of a program in any scope, straight from the tree. The evaluators are much faster,
// but they only run whole programs.

import {
  type Call,
  type Code,
  MAX_NUMBER,
  NONE,
  PARAM,
  type Program,
  type Sum,
  type Term,
  isCode,
} from './tree.js';

interface Closure {
  readonly code: Code;
  readonly scope: Scope;
}

/** The values of a procedure's parameters. */
export type Scope = readonly (number | Closure)[];

interface Frame extends Closure {
  /** The next term. */
  at: number;
  readonly caller: Frame | undefined;
}

export const NO_SCOPE: Scope = [];

export class Interpreter {
  /** Commands, calls and uses of a parameter so far. */
  letters = 0;

  /** @param obey Gets each command, and each mark of a sketch. It returns whether to go on. */
  constructor(
    private readonly program: Program,
    private readonly maxLetters: number,
    private readonly obey: (term: number, scope: Scope) => boolean,
  ) {}

  /** False if the run was stopped before its end. */
  run(code: Code, scope: Scope): boolean {
    // A stack of its own, since that of a browser's worker is too small for a long recursion.
    let frame: Frame | undefined = { code, scope, at: 0, caller: undefined };
    while (frame) {
      if (frame.at === frame.code.length) {
        frame = frame.caller;
        continue;
      }
      if (++this.letters > this.maxLetters) return false;
      const term: Term = frame.code[frame.at++];
      if (typeof term !== 'number') {
        const values = argumentsOf(term, frame.scope);
        if (values === 'overflow') return false;
        if (values === 'skipped') continue;
        frame = { code: this.program[term.callee].body, scope: values, at: 0, caller: frame };
      } else if (term >= PARAM) {
        const closure = frame.scope[term - PARAM] as Closure;
        frame = { code: closure.code, scope: closure.scope, at: 0, caller: frame };
      } else if (!this.obey(term, frame.scope)) return false;
    }
    return true;
  }
}

function argumentsOf({ args }: Call, scope: Scope): Scope | 'skipped' | 'overflow' {
  if (args.length === 0) return NO_SCOPE;
  const values: (number | Closure)[] = [];
  let overflows = false;
  for (const arg of args) {
    if (isCode(arg)) values.push({ code: arg, scope });
    else {
      const value = valueOf(arg, scope);
      if (value < 1) return 'skipped';
      overflows ||= value > MAX_NUMBER;
      values.push(value);
    }
  }
  return overflows ? 'overflow' : values;
}

function valueOf({ plus, extra, minus, constant }: Sum, scope: Scope): number {
  const read = (param: number): number => (param === NONE ? 0 : (scope[param] as number));
  return read(plus) + read(extra) - read(minus) + constant;
}
