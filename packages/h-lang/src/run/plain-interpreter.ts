// All that H means, as a tree-walking interpreter. The package runs programs on the faster machine of
// execute.ts, and the tests hold that machine to this one.
import type { Argument, Code, Statement, Tree } from '../syntax/tree.js';

/** Code with the parameters that it saw where it was written. */
interface Closure {
  readonly code: Code<string>;
  readonly scope: Scope;
}

type Value = bigint | Closure;
type Scope = Readonly<Record<string, Value>>;

export interface PlainRun {
  readonly commands: string;
  readonly calls: number;
  /** `exhausted`: it ran `maxStatements`, so the commands are only the start of the answer. */
  readonly status: 'finished' | 'truncated' | 'overflow' | 'exhausted';
}

const MAX_NUMBER = 255;

/** A sum is worked out at once. Code is not run until its parameter is reached. */
function evaluate(argument: Argument<string>, scope: Scope): Value {
  if (argument.kind === 'parameter') return scope[argument.name];
  if (argument.kind === 'code') return { code: argument, scope };
  let sum = 0n;
  for (const { sign, value } of argument.terms) {
    const term = value.kind === 'literal' ? BigInt(value.digits) : (scope[value.name] as bigint);
    sum += BigInt(sign) * term;
  }
  return sum;
}

/** Runs the tree of a valid program. */
export function interpret(
  { definitions, main }: Tree<string>,
  maxCommands: number,
  maxStatements = Infinity,
): PlainRun {
  const procedures = Object.fromEntries(definitions.map((each) => [each.name, each]));
  // What is left to do, the next statement last. H recurses too deep for JavaScript's own stack.
  const pending: [Statement<string>, Scope][] = [];
  let commands = '';
  let calls = 0;

  function enter({ code, scope }: Closure): void {
    for (const statement of code.body.toReversed()) pending.push([statement, scope]);
  }

  enter({ code: main, scope: {} });
  for (let done = 0; done < maxStatements; done++) {
    const next = pending.pop();
    if (!next) return { commands, calls, status: 'finished' };
    const [statement, scope] = next;
    if (statement.kind === 'parameter') {
      enter(scope[statement.name] as Closure);
    } else if (commands.length === maxCommands) {
      return { commands, calls, status: 'truncated' };
    } else if (statement.kind === 'move') {
      commands += statement.command;
    } else {
      const values = statement.args.map((argument) => evaluate(argument, scope));
      const numbers = values.filter((value) => typeof value === 'bigint');
      // This is H's only condition: a number of 0 or less skips the call.
      if (numbers.some((number) => number <= 0)) continue;
      if (numbers.some((number) => number > MAX_NUMBER))
        return { commands, calls, status: 'overflow' };
      const { parameters, code } = procedures[statement.name];
      enter({
        code,
        scope: Object.fromEntries(parameters.map(({ name }, i) => [name, values[i]])),
      });
      calls++;
    }
  }
  return { commands, calls, status: 'exhausted' };
}
