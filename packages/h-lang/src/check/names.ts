import { printCall } from '../syntax/printer.js';
import type { Report } from '../syntax/report.js';
import {
  flatten,
  type Call,
  type Code,
  type Definition,
  type Parameter,
  type Tree,
} from '../syntax/tree.js';

/** There are no more capitals. A longer list is an error already, and too long to quote. */
const MAX_PARAMETERS = 26;

/** Each procedure by its name. Of two with one name, the first counts. */
export type Procedures = ReadonlyMap<string, Definition>;

function checkCall({ name, args, span }: Call, procedures: Procedures, report: Report): void {
  const parameters = procedures.get(name)?.parameters;
  if (!parameters) {
    report('unknown-procedure', span, { name });
  } else if (args.length !== parameters.length) {
    const head = printCall(name, parameters.slice(0, MAX_PARAMETERS));
    report('wrong-arity', span, { name, expected: parameters.length, given: args.length, head });
  }
}

/** Checks the names on one line, and gives those of the procedures that it calls. */
function checkLine(
  code: Code,
  parameters: readonly Parameter[],
  procedures: Procedures,
  report: Report,
): Set<string> {
  const scope = new Set<string>();
  for (const { name, span } of parameters) {
    if (scope.has(name)) report('duplicate-parameter', span, { name });
    scope.add(name);
  }
  const called = new Set<string>();
  const used = new Set<string>();
  for (const node of flatten(code)) {
    if (node.kind === 'call') {
      called.add(node.name);
      checkCall(node, procedures, report);
    } else if (node.kind === 'parameter') {
      used.add(node.name);
      if (!scope.has(node.name)) report('unknown-parameter', node.span, { name: node.name });
    }
  }
  for (const { name, span } of parameters) {
    if (!used.has(name)) report('unused-parameter', span, { name });
  }
  return called;
}

/** Checks that each name is declared once, is used, and is called with the right number of arguments. */
export function checkNames({ definitions, main }: Tree, report: Report): Procedures {
  const procedures = new Map<string, Definition>();
  for (const definition of definitions) {
    const { name, span } = definition;
    if (procedures.has(name)) report('duplicate-procedure', span, { name });
    else procedures.set(name, definition);
  }

  const callees = new Map<string, Set<string>>();
  for (const { name, code, parameters } of definitions) {
    callees.set(name, checkLine(code, parameters, procedures, report));
  }
  const reached = checkLine(main, [], procedures, report);
  // With no main line, every procedure would be called unused.
  if (main.body.length === 0) return procedures;

  // A set's iterator also visits what is added meanwhile.
  for (const name of reached) {
    for (const callee of callees.get(name) ?? []) reached.add(callee);
  }
  for (const { name, span } of procedures.values()) {
    if (!reached.has(name)) report('unused-procedure', span, { name });
  }
  return procedures;
}
