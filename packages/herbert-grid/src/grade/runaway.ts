// A beginner's `a:as` or `a(X):a(XX)` calls itself before it moves, and the judge needs up to a second to
// spend its budget on one. This proves that such a call never gives a command, so grading can stop early.
//
// It interprets the program on values that forget all of a code argument but whether it is empty. If a
// procedure is called with the same such values while it still runs, and no command came between, the
// same will happen again for ever.
import type { Argument, Call, Definition, Frame, Statement, Tree } from '@kit/h-lang';

type Value = number | 'empty' | 'code';
type Scope = ReadonlyMap<string, Value>;

/** How some code ends. `unknown` covers a command, an overflow and a proof that takes too long. */
type Fate = 'returns' | 'endless' | 'unknown';

/** Bounds the work, and the depth of the recursion below. */
const MAX_STATEMENTS = 500;
/** A sum of larger literals might not be exact here, so it is left to the machine. */
const MAX_LITERAL = 2 ** 31;

class Prover {
  readonly #definitions: ReadonlyMap<string, Definition>;
  readonly #maxNumber: number;
  readonly #running = new Set<string>();
  #statements = 0;

  constructor({ definitions }: Tree, maxNumber: number) {
    this.#definitions = new Map(definitions.map((definition) => [definition.name, definition]));
    this.#maxNumber = maxNumber;
  }

  enter(name: string, values: readonly Value[]): Fate {
    const definition = this.#definitions.get(name);
    if (!definition) return 'unknown';
    const call = `${name}(${values.join()})`;
    if (this.#running.has(call)) return 'endless';
    const scope = new Map(definition.parameters.map(({ name }, index) => [name, values[index]]));
    this.#running.add(call);
    const fate = this.#run(definition.code.body, scope);
    this.#running.delete(call);
    return fate;
  }

  #run(body: readonly Statement[], scope: Scope): Fate {
    for (const statement of body) {
      if (++this.#statements > MAX_STATEMENTS || statement.kind === 'move') return 'unknown';
      if (isEmptyParameter(statement, scope)) continue;
      const fate = statement.kind === 'call' ? this.#call(statement, scope) : 'unknown';
      if (fate !== 'returns') return fate;
    }
    return 'returns';
  }

  #call({ name, args }: Call, scope: Scope): Fate {
    const values = args.map((argument) => evaluate(argument, scope));
    const numbers = values.filter((value) => typeof value === 'number');
    if (numbers.some((number) => Number.isNaN(number) || number > this.#maxNumber))
      return 'unknown';
    return numbers.some((number) => number <= 0) ? 'returns' : this.enter(name, values);
  }
}

function isEmptyParameter(statement: Statement, scope: Scope): boolean {
  return statement.kind === 'parameter' && scope.get(statement.name) === 'empty';
}

function evaluate(argument: Argument, scope: Scope): Value {
  if (argument.kind === 'parameter') return scope.get(argument.name) ?? 'code';
  if (argument.kind === 'code') {
    return argument.body.every((statement) => isEmptyParameter(statement, scope))
      ? 'empty'
      : 'code';
  }
  let sum = 0;
  for (const { sign, value } of argument.terms) {
    const term = Number(value.kind === 'literal' ? value.digits : scope.get(value.name));
    if (value.kind === 'literal' && term > MAX_LITERAL) return NaN;
    sum += sign * term;
  }
  return sum;
}

/** Whether one of the procedures on a call stack is sure to run for ever without giving a command. */
export function isRunaway(tree: Tree, stack: readonly Frame[], maxNumber: number): boolean {
  return stack.some(({ kind, procedure, args }) => {
    if (kind !== 'procedure' || procedure === null) return false;
    const values = args.map(({ value }): Value => {
      if (typeof value === 'number') return value;
      return value === '' ? 'empty' : 'code';
    });
    return new Prover(tree, maxNumber).enter(procedure, values) === 'endless';
  });
}
