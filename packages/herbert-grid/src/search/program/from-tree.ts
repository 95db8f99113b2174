// Reads a user's program or template into the search's own form.

import type * as H from '@kit/h-lang';
import {
  ANY_NUMBER,
  type Argument,
  type Code,
  GAP,
  MAX_NUMBER,
  MAX_PARAMS,
  MAX_PROCEDURES,
  NONE,
  PARAM,
  type Program,
  type Sum,
  UNKNOWN,
} from './tree.js';

/** The rewrites of a tree recurse, and some take quadratic time. */
const MAX_BYTES = 2000;

export function callsIn(code: H.Code): H.Call[] {
  return code.body.flatMap((statement) =>
    statement.kind === 'call'
      ? [statement, ...statement.args.flatMap((arg) => (arg.kind === 'code' ? callsIn(arg) : []))]
      : [],
  );
}

/** The parameters that hold numbers, each as its procedure's name and its own. */
export function numberParameters(
  { definitions, main }: H.Tree,
  given: readonly string[] = [],
): Set<string> {
  const numbers = new Set(given);
  const heads = new Map(definitions.map(({ name, parameters }) => [name, parameters]));
  for (let known = -1; known < numbers.size;) {
    known = numbers.size;
    for (const { name: owner, code } of [{ name: '', code: main }, ...definitions]) {
      for (const { name, args } of callsIn(code)) {
        heads.get(name)?.forEach((parameter, i) => {
          const arg = args.at(i);
          if (!arg) return;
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

type IsHole = (node: { readonly span: H.Span }) => boolean;

function sumOf(
  terms: readonly H.Term[],
  names: readonly string[],
  isHole: IsHole,
): Sum | undefined {
  const params = (sign: number): number[] =>
    terms.flatMap((term) =>
      term.sign === sign && term.value.kind === 'parameter' ? [names.indexOf(term.value.name)] : [],
    );
  const constants = terms.flatMap(({ sign, value }) =>
    value.kind === 'literal' ? [sign * (isHole(value) ? ANY_NUMBER : Number(value.digits))] : [],
  );
  const [added, taken] = [params(1), params(-1)];
  const constant = constants.reduce((sum, each) => sum + each, 0);
  const hasHole = terms.some(({ value }) => isHole(value));
  if (hasHole ? constants.length > 1 : Math.abs(constant) > MAX_NUMBER) return undefined;
  if (added.length > 2 || taken.length > 1) return undefined;
  return {
    plus: added.at(0) ?? NONE,
    extra: added.at(1) ?? NONE,
    minus: taken.at(0) ?? NONE,
    constant,
  };
}

/** Nothing if the program is too large or has too long a head or sum, or if `numbers` does not fit it. */
export function fromTree(
  { tree, bytes }: H.Program,
  numbers = numberParameters(tree),
  isHole: IsHole = () => false,
): Program | undefined {
  const { definitions } = tree;
  const isTooWide = definitions.some(({ parameters }) => parameters.length > MAX_PARAMS);
  if (bytes > MAX_BYTES || definitions.length > MAX_PROCEDURES || isTooWide) return undefined;
  const procedures = [{ name: '', parameters: [], code: tree.main }, ...definitions];
  const types = procedures.map(({ name, parameters }) =>
    parameters.map((parameter) => (numbers.has(name + parameter.name) ? 'number' : 'code')),
  );
  const unreadable: unknown[] = [];

  const program = procedures.map(({ parameters, code }, owner) => {
    const names = parameters.map(({ name }) => name);

    function readNumber(arg: H.Argument): Argument {
      let sum: Sum | undefined;
      if (arg.kind !== 'code')
        sum = sumOf(arg.kind === 'sum' ? arg.terms : [{ sign: 1, value: arg }], names, isHole);
      else if (arg.body.length === 1 && isHole(arg.body[0])) sum = UNKNOWN;
      if (!sum) unreadable.push(arg);
      return sum ?? UNKNOWN;
    }

    function readCode(statements: readonly H.Statement[]): Code {
      return statements.map((statement) => {
        if (statement.kind === 'move')
          return isHole(statement) ? GAP : 'slr'.indexOf(statement.command);
        if (statement.kind === 'parameter') {
          if (types[owner][names.indexOf(statement.name)] === 'number') unreadable.push(statement);
          return PARAM + names.indexOf(statement.name);
        }
        const callee = procedures.findIndex(({ name }) => name === statement.name);
        const args = statement.args.map((arg, i) => {
          if (arg.kind === 'sum' || types[callee][i] === 'number') return readNumber(arg);
          return readCode(arg.kind === 'code' ? arg.body : [arg]);
        });
        return { callee, args };
      });
    }

    return { params: types[owner], body: readCode(code.body) };
  });
  return unreadable.length === 0 ? program : undefined;
}
