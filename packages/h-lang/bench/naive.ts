// H as its definition reads: keep a list of what is left to do, and replace a call by its body with
// the arguments written in. It is the benchmark's baseline and the tests' reference for the machine.
import type { Argument, Statement, Tree } from '@kit/h-lang';

type Value = number | readonly Statement[];
type Values = ReadonlyMap<string, Value>;

export interface NaiveRun {
  readonly commands: string;
  readonly calls: number;
  /** `gave-up`: it passed `maxWork`, so the commands are only the start of the answer. */
  readonly status: 'finished' | 'truncated' | 'overflow' | 'gave-up';
}

function evaluate(argument: Argument, values: Values): Value {
  if (argument.kind === 'parameter') return values.get(argument.name) ?? [];
  if (argument.kind === 'code') return substitute(argument.body, values);
  let sum = 0;
  for (const { sign, value } of argument.terms) {
    sum += sign * Number(value.kind === 'literal' ? value.digits : values.get(value.name));
  }
  return sum;
}

function substitute(body: readonly Statement[], values: Values): Statement[] {
  const result: Statement[] = [];
  for (const statement of body) {
    if (statement.kind === 'move') result.push(statement);
    else if (statement.kind === 'parameter') {
      for (const part of values.get(statement.name) as Statement[]) result.push(part);
    } else {
      const { span } = statement;
      const args = statement.args.map((argument): Argument => {
        const value = evaluate(argument, values);
        if (typeof value !== 'number') return { kind: 'code', body: value, span };
        return {
          kind: 'sum',
          terms: [{ sign: 1, value: { kind: 'literal', digits: String(value), span } }],
          span,
        };
      });
      result.push({ ...statement, args });
    }
  }
  return result;
}

export function runNaively(
  { definitions, main }: Tree,
  maxCommands: number,
  maxWork = Infinity,
): NaiveRun {
  const pending = main.body.toReversed();
  const commands: string[] = [];
  let calls = 0;
  let work = 0;
  const end = (status: NaiveRun['status']): NaiveRun => ({
    commands: commands.join(''),
    calls,
    status,
  });

  for (let next; (next = pending.pop());) {
    if (commands.length === maxCommands) return end('truncated');
    if (next.kind === 'move') commands.push(next.command);
    if (next.kind !== 'call') continue;
    const { name, args } = next;
    const values = args.map((argument) => {
      return argument.kind === 'code' ? argument.body : evaluate(argument, new Map());
    });
    const numbers = values.filter((value) => typeof value === 'number');
    if (numbers.some((value) => value <= 0)) continue;
    if (numbers.some((value) => value > 255)) return end('overflow');
    const { parameters, code } = definitions.filter((definition) => definition.name === name)[0];
    const body = substitute(
      code.body,
      new Map(parameters.map(({ name }, index) => [name, values[index]])),
    );
    calls++;
    if (maxWork < Infinity) work += sizeOf(body) + 1;
    if (work > maxWork) return end('gave-up');
    for (const statement of body.reverse()) pending.push(statement);
  }
  return end('finished');
}

function sizeOf(body: readonly Statement[]): number {
  let size = body.length;
  for (const statement of body) {
    if (statement.kind !== 'call') continue;
    for (const argument of statement.args)
      size += argument.kind === 'code' ? sizeOf(argument.body) : 1;
  }
  return size;
}
