// Runs any piece of a program in any scope, straight from the tree. The evaluators are much faster,
// but they only run whole programs.

import { type Code, MAX_NUMBER, NONE, PARAM, type Program, type Sum, isCode } from './tree.js';

interface Closure {
  readonly code: Code;
  readonly scope: Scope;
}

/** The values of a procedure's parameters. */
export type Scope = readonly (number | Closure)[];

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
    for (const term of code) {
      if (++this.letters > this.maxLetters) return false;
      if (typeof term === 'number') {
        if (term < PARAM ? !this.obey(term, scope) : !this.runParam(term, scope)) return false;
        continue;
      }
      const values: (number | Closure)[] = [];
      let [least, most] = [1, 1];
      for (const arg of term.args) {
        if (isCode(arg)) values.push({ code: arg, scope });
        else {
          const value = valueOf(arg, scope);
          least = Math.min(least, value);
          most = Math.max(most, value);
          values.push(value);
        }
      }
      if (least < 1) continue;
      if (most > MAX_NUMBER) return false;
      const { body } = this.program[term.callee];
      if (!this.run(body, values.length > 0 ? values : NO_SCOPE)) return false;
    }
    return true;
  }

  private runParam(term: number, scope: Scope): boolean {
    const closure = scope[term - PARAM] as Closure;
    return this.run(closure.code, closure.scope);
  }
}

function valueOf({ plus, minus, constant }: Sum, scope: Scope): number {
  const added = plus === NONE ? 0 : (scope[plus] as number);
  return added - (minus === NONE ? 0 : (scope[minus] as number)) + constant;
}
