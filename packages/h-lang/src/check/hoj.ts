// What Herbert Online Judge asks beyond H itself: bare and short lines, and parameters whose kinds its
// own, weaker inference can find.
import type { Report } from '../syntax/diagnostic.js';
import { splitLines } from '../syntax/text.js';
import type { Argument, Code, Parameter, Statement, Tree } from '../syntax/tree.js';
import type { Kind, KindOf } from './kinds.js';

const MAX_DEFINITION_LENGTH = 1024;
const MAX_MAIN_LENGTH = 1022;

/**
 * A comment, which has a report of its own, or else a run of white space and look-alikes of ASCII.
 * A BOM belongs to the file, not to the program.
 */
const NOT_BARE_ASCII = /(?<comment>(#|\/\/).*)|((?!^\ufeff)[^\S\r\n]|[\uff01-\uff5e\u2212])+/g;

/** HOJ's limit of 100 lines needs no check: it drops empty ones, and a program has at most 24 others. */
export function checkHojLayout(source: string, report: Report): void {
  for (const match of source.matchAll(NOT_BARE_ASCII)) {
    if (match.groups?.comment) continue;
    report('hoj-spacing', { start: match.index, end: match.index + match[0].length }, {});
  }
  for (const { start, text } of splitLines(source)) {
    const end = start + text.length;
    const { length } = text.trimStart();
    const limit = text.includes(':') ? MAX_DEFINITION_LENGTH : MAX_MAIN_LENGTH;
    if (length > limit)
      report('hoj-long-line', { start: end - length + limit, end }, { length, limit });
  }
}

/** A parameter that HOJ gives up on. `caller` is a later line that fixed its kind, but too late. */
interface Unknown {
  readonly procedure: string;
  readonly parameter: Parameter;
  readonly caller?: string;
}

function endsInBracket(statement: Statement<string> | undefined): boolean {
  return statement?.kind === 'call' && statement.args.length > 0;
}

/**
 * HOJ goes over the lines again and again, and counts the parameters of each that are unknown at its
 * end. It gives up when a pass counts no fewer than the one before, so the order of the lines matters.
 */
function findUnknown({ definitions, main }: Tree<string>): Unknown[] {
  const parametersOf = new Map(definitions.map(({ name, parameters }) => [name, parameters]));
  /** Both are by the names of the parameter and its procedure. */
  const kinds = new Map<string, Kind | undefined>();
  const callers = new Map<string, string>();

  function learn(key: string, kind: Kind | undefined): void {
    kinds.set(key, kinds.get(key) ?? kind);
  }

  /** `target` is the parameter that takes this code, if it is an argument. */
  function visitCode({ body }: Code<string>, owner: string, target?: string): void {
    for (const statement of body) {
      if (statement.kind === 'parameter') {
        // HOJ sees code by the letters beside it, so it takes the X of `a(b(s)X)` for a whole argument.
        const looksWhole = target && statement === body.at(-1) && endsInBracket(body.at(-2));
        learn(statement.name + owner, looksWhole ? kinds.get(target) : 'code');
      }
      if (statement.kind !== 'call') continue;
      parametersOf.get(statement.name)?.forEach(({ name }, index) => {
        visitArgument(statement.args[index], name + statement.name, owner);
      });
    }
  }

  function visitArgument(argument: Argument<string>, target: string, owner: string): void {
    // Passing code tells HOJ nothing about the parameter that takes it.
    if (argument.kind === 'code') {
      visitCode(argument, owner, target);
      return;
    }
    const values = argument.kind === 'sum' ? argument.terms.map(({ value }) => value) : [argument];
    const [first] = values;
    if (first.kind === 'literal' || kinds.get(first.name + owner) === 'number') {
      if (!kinds.get(target)) callers.set(target, owner);
      learn(target, 'number');
    }
    const kind = argument.kind === 'sum' ? 'number' : kinds.get(target);
    for (const value of values) if (value.kind === 'parameter') learn(value.name + owner, kind);
  }

  for (let before = Infinity; ;) {
    const unknown = definitions.flatMap(({ name: procedure, parameters, code }) => {
      visitCode(code, procedure);
      const left = parameters.filter(({ name }) => !kinds.get(name + procedure));
      return left.map((parameter) => ({ procedure, parameter, key: parameter.name + procedure }));
    });
    visitCode(main, '');
    if (unknown.length === 0 || unknown.length === before) {
      return unknown.map((each) => ({ ...each, caller: callers.get(each.key) }));
    }
    before = unknown.length;
  }
}

function swap({ definitions, main }: Tree<string>, ...names: [string, string]): Tree<string> {
  const [i, j] = names.map((name) => definitions.findIndex((each) => each.name === name));
  return { definitions: definitions.with(i, definitions[j]).with(j, definitions[i]), main };
}

/** Checks a tree that is valid H. */
export function checkHojKinds(tree: Tree<string>, kindOf: KindOf, report: Report): void {
  const unknown = findUnknown(tree);
  const late = unknown.find(({ caller }) => caller);
  if (late?.caller && findUnknown(swap(tree, late.procedure, late.caller)).length === 0) {
    const { parameter, procedure, caller } = late;
    report('hoj-definition-order', parameter.span, {
      parameter: parameter.name,
      procedure,
      caller,
    });
    return;
  }
  for (const { parameter, procedure } of unknown) {
    const key =
      kindOf(parameter.name, procedure) === 'number'
        ? 'hoj-untyped-number'
        : 'hoj-untyped-parameter';
    report(key, parameter.span, { parameter: parameter.name, procedure });
  }
}
