// The search's own form of a program. It makes millions of them, so unlike h-lang's tree this one
// has no names and no spans, and is well typed by construction.

import type { Counting } from '@kit/h-lang';

export const STEP = 0;
export const LEFT = 1;
export const RIGHT = 2;
/** The term `PARAM + i` runs the procedure's i-th parameter. */
export const PARAM = 3;
/** In a `Sum`, no parameter. */
export const NONE = -1;
/** In a sketch, a place where any number of terms may go. */
export const GAP = -2;
export const MAX_NUMBER = 255;
/** In a sketch, a sum's constant that is left to the run to decide. Negated, it is taken away. */
export const ANY_NUMBER = 256;
export const MAX_PARAMS = 4;

const PROCEDURE_NAMES = 'abcdefghijkmnopqtuvwxyz';
export const MAX_PROCEDURES = PROCEDURE_NAMES.length;

export type Term = number | Call;
export type Code = readonly Term[];
export type Argument = Code | Sum;
export type ParamType = 'code' | 'number';

export interface Call {
  /** An index into the program. */
  readonly callee: number;
  readonly args: readonly Argument[];
}

/** Two parameters, less a third, plus a constant. Any of the three may be `NONE`. */
export interface Sum {
  readonly plus: number;
  readonly extra: number;
  readonly minus: number;
  readonly constant: number;
}

export interface Procedure {
  readonly params: readonly ParamType[];
  readonly body: Code;
}

/** The main line, then the procedures. */
export type Program = readonly Procedure[];

export const isCode = (arg: Argument): arg is Code => Array.isArray(arg);
export const call = (callee: number, ...args: Argument[]): Call => ({ callee, args });
export const offset = (plus: number, constant: number): Sum => ({
  plus,
  extra: NONE,
  minus: NONE,
  constant,
});
export const literal = (constant: number): Sum => offset(NONE, constant);
export const difference = (constant: number, minus: number): Sum => ({
  ...literal(constant),
  minus,
});
export const total = (plus: number, extra: number): Sum => ({ ...offset(plus, 0), extra });
export const UNKNOWN = literal(ANY_NUMBER);
export const paramsOfSum = ({ plus, extra, minus }: Sum): number[] =>
  [plus, extra, minus].filter((param) => param !== NONE);
/** The terms that run each parameter that holds code. */
export const codeParamsOf = (params: readonly ParamType[]): number[] =>
  params.flatMap((type, i) => (type === 'code' ? [PARAM + i] : []));
export const mainLine = (body: Code): Procedure => ({ params: [], body });
export const repeated = <T extends Term>(term: T, times: number): T[] => Array<T>(times).fill(term);

export function sumBytes({ plus, extra, minus, constant }: Sum): number {
  const params = Number(plus !== NONE) + Number(extra !== NONE) + Number(minus !== NONE);
  return params + Number(constant !== 0 || plus === NONE);
}

export function termBytes(term: Term): number {
  if (typeof term === 'number') return 1;
  let bytes = 1;
  for (const arg of term.args) bytes += isCode(arg) ? codeBytes(arg) : sumBytes(arg);
  return bytes;
}

export function codeBytes(code: Code): number {
  let bytes = 0;
  for (const term of code) bytes += termBytes(term);
  return bytes;
}

export function programBytes(program: Program): number {
  // The main line has no name to pay for.
  let bytes = -1;
  for (const { params, body } of program) bytes += 1 + params.length + codeBytes(body);
  return bytes;
}

/** The commas and signs of a call, which `golf` counting charges for. */
function punctuationOf(term: Term): number {
  if (typeof term === 'number') return 0;
  let marks = Math.max(0, term.args.length - 1);
  for (const arg of term.args) {
    if (isCode(arg)) for (const inner of arg) marks += punctuationOf(inner);
    else marks += sumBytes(arg) - 1;
  }
  return marks;
}

export function countTerm(term: Term, counting: Counting): number {
  return termBytes(term) + (counting === 'golf' ? punctuationOf(term) : 0);
}

export function countProgram(program: Program, counting: Counting): number {
  let bytes = programBytes(program);
  if (counting === 'standard') return bytes;
  for (const { params, body } of program) {
    bytes += Math.max(0, params.length - 1);
    for (const term of body) bytes += punctuationOf(term);
  }
  return bytes;
}

/** A copy of the call with `change` applied to each code argument. */
export function mapArguments({ callee, args }: Call, change: (code: Code) => Code): Call {
  return { callee, args: args.map((arg) => (isCode(arg) ? change(arg) : arg)) };
}

/** Changes the arguments of every call, innermost first. */
export function mapCalls(
  code: Code,
  change: (callee: number, args: Argument[]) => Argument[],
): Code {
  return code.map((term) => {
    if (typeof term === 'number') return term;
    const args = term.args.map((arg) => (isCode(arg) ? mapCalls(arg, change) : arg));
    return { callee: term.callee, args: change(term.callee, args) };
  });
}

export function mapBodies(program: Program, change: (body: Code, index: number) => Code): Program {
  return program.map(({ params, body }, index) => ({ params, body: change(body, index) }));
}

/** The code, and every code argument inside it. */
export function sequencesIn(code: Code): Code[] {
  const args = code.flatMap((term) => (typeof term === 'number' ? [] : term.args.filter(isCode)));
  return [code, ...args.flatMap(sequencesIn)];
}

/** Whether any term passes `test`, inside arguments too. */
export function someTerm(code: Code, test: (term: Term) => boolean): boolean {
  return code.some(
    (term) =>
      test(term) ||
      (typeof term !== 'number' && term.args.some((arg) => isCode(arg) && someTerm(arg, test))),
  );
}

export function sameTerm(a: Term, b: Term): boolean {
  if (typeof a === 'number' || typeof b === 'number') return a === b;
  return a.callee === b.callee && a.args.every((arg, i) => sameArgument(arg, b.args[i]));
}

function sameArgument(a: Argument, b: Argument): boolean {
  if (isCode(a)) return isCode(b) && a.length === b.length && startsAt(b, 0, a);
  return !isCode(b) && sameParams(a, b) && a.constant === b.constant;
}

export const sameParams = (a: Sum, b: Sum): boolean =>
  a.plus === b.plus && a.extra === b.extra && a.minus === b.minus;

/** Whether `part` stands in `code` at that index. */
export function startsAt(code: Code, at: number, part: Code): boolean {
  if (at + part.length > code.length) return false;
  for (let i = 0; i < part.length; i++) if (!sameTerm(code[at + i], part[i])) return false;
  return true;
}

/** What a procedure and its parameters are called. */
export interface Head {
  readonly name: string;
  readonly params: readonly string[];
}

function usualHeads(program: Program): Head[] {
  return program.map(({ params }, index) => ({
    name: PROCEDURE_NAMES.charAt(index - 1),
    params: params.map((type, i) => (type === 'code' ? 'XYZW' : 'TUVN')[i]),
  }));
}

/** The program as H source. */
export function formatProgram(
  program: Program,
  heads: readonly Head[] = usualHeads(program),
): string {
  const formatCall = (callee: number, items: readonly string[]): string =>
    heads[callee].name + (items.length > 0 ? `(${items.join(',')})` : '');

  function formatCode(code: Code, names: readonly string[]): string {
    const formatTerm = (term: Term): string => {
      if (typeof term === 'number') return term < PARAM ? 'slr'[term] : names[term - PARAM];
      const args = term.args.map((arg) =>
        isCode(arg) ? formatCode(arg, names) : formatSum(arg, names),
      );
      return formatCall(term.callee, args);
    };
    return code.map(formatTerm).join('');
  }

  const lines = program.map(({ body }, index) => {
    const text = formatCode(body, heads[index].params);
    return index === 0 ? text : `${formatCall(index, heads[index].params)}:${text}`;
  });
  return [...lines.slice(1), lines[0]].join('\n');
}

function formatSum({ plus, extra, minus, constant }: Sum, names: readonly string[]): string {
  const less = minus === NONE ? '' : `-${names[minus]}`;
  if (plus === NONE) return `${constant}${less}`;
  const more = extra === NONE ? '' : `+${names[extra]}`;
  return `${names[plus]}${more}${less}${constant > 0 ? '+' : ''}${constant === 0 ? '' : constant}`;
}
