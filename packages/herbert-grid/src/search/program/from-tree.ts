// Reads a user's program into the search's own form.

import type * as H from '@kit/h-lang';
import {
  type Argument,
  type Code,
  MAX_NUMBER,
  MAX_PARAMS,
  MAX_PROCEDURES,
  NONE,
  PARAM,
  type Program,
  type Sum,
} from './tree.js';

/** The rewrites of a tree recurse, and some take quadratic time. */
const MAX_BYTES = 2000;

function callsIn(code: H.Code): H.Call[] {
  return code.body.flatMap((statement) =>
    statement.kind === 'call'
      ? [statement, ...statement.args.flatMap((arg) => (arg.kind === 'code' ? callsIn(arg) : []))]
      : [],
  );
}

/** The parameters that hold numbers, each as its procedure's name and its own. */
function numberParameters({ definitions, main }: H.Tree): Set<string> {
  const numbers = new Set<string>();
  const heads = new Map(definitions.map(({ name, parameters }) => [name, parameters]));
  for (let known = -1; known < numbers.size;) {
    known = numbers.size;
    for (const { name: owner, code } of [{ name: '', code: main }, ...definitions]) {
      for (const { name, args } of callsIn(code)) {
        heads.get(name)?.forEach((parameter, i) => {
          const arg = args[i];
          const values = arg.kind === 'sum' ? arg.terms.map(({ value }) => value) : [arg];
          const passed = values.flatMap((value) =>
            value.kind === 'parameter' ? [owner + value.name] : [],
          );
          const linked = [name + parameter.name, ...passed];
          if (arg.kind !== 'sum' && !linked.some((key) => numbers.has(key))) return;
          for (const key of linked) numbers.add(key);
        });
      }
    }
  }
  return numbers;
}

function sumOf(terms: readonly H.Term[], names: readonly string[]): Sum | undefined {
  let [plus, minus, constant] = [NONE, NONE, 0];
  for (const { sign, value } of terms) {
    if (value.kind === 'literal') constant += sign * Number(value.digits);
    else if (sign > 0 && plus === NONE) plus = names.indexOf(value.name);
    else if (sign < 0 && minus === NONE) minus = names.indexOf(value.name);
    else return undefined;
  }
  return Math.abs(constant) <= MAX_NUMBER ? { plus, minus, constant } : undefined;
}

/** Nothing if the program is too large, has over three parameters, or adds two of them. */
export function fromTree({ tree, bytes }: H.Program): Program | undefined {
  const { definitions } = tree;
  const isTooWide = definitions.some(({ parameters }) => parameters.length > MAX_PARAMS);
  if (bytes > MAX_BYTES || definitions.length > MAX_PROCEDURES || isTooWide) return undefined;
  const numbers = numberParameters(tree);
  const unreadable: H.Argument[] = [];

  const program = [{ name: '', parameters: [], code: tree.main }, ...definitions].map(
    (procedure) => {
      const names = procedure.parameters.map(({ name }) => name);
      const isNumber = (name: string): boolean => numbers.has(procedure.name + name);

      function readArgument(arg: H.Argument): Argument {
        if (arg.kind === 'code') return readCode(arg.body);
        if (arg.kind === 'parameter' && !isNumber(arg.name)) return readCode([arg]);
        const sum = sumOf(arg.kind === 'sum' ? arg.terms : [{ sign: 1, value: arg }], names);
        if (!sum) unreadable.push(arg);
        return sum ?? [];
      }

      function readCode(statements: readonly H.Statement[]): Code {
        return statements.map((statement) => {
          if (statement.kind === 'move') return 'slr'.indexOf(statement.command);
          if (statement.kind === 'parameter') return PARAM + names.indexOf(statement.name);
          const callee = 1 + definitions.findIndex(({ name }) => name === statement.name);
          return { callee, args: statement.args.map(readArgument) };
        });
      }

      const params = names.map((name) => (isNumber(name) ? 'number' : 'code'));
      return { params, body: readCode(procedure.code.body) };
    },
  );
  return unreadable.length === 0 ? program : undefined;
}
