import { printCall } from '../syntax/printer.js';
import type { Report } from '../syntax/diagnostic.js';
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
export type Procedures = ReadonlyMap<string, Definition<string>>;

interface Context {
  readonly procedures: Procedures;
  /** Code that advice can show, made of the host's commands. */
  readonly example: string;
  readonly report: Report;
}

function checkCall(
  { name, args, span }: Call<string>,
  { procedures, example, report }: Context,
): void {
  const parameters = procedures.get(name)?.parameters;
  if (!parameters) {
    report('unknown-procedure', span, { name, example });
  } else if (args.length !== parameters.length) {
    const head = printCall(name, parameters.slice(0, MAX_PARAMETERS));
    report('wrong-arity', span, { name, expected: parameters.length, given: args.length, head });
  }
}

/** Checks the names on one line, and gives those of the procedures that it calls. */
function checkLine(
  code: Code<string>,
  parameters: readonly Parameter[],
  context: Context,
): Set<string> {
  const { report } = context;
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
      checkCall(node, context);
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
export function checkNames(
  { definitions, main }: Tree<string>,
  commands: string,
  report: Report,
): Procedures {
  const procedures = new Map<string, Definition<string>>();
  for (const definition of definitions) {
    const { name, span } = definition;
    if (procedures.has(name)) report('duplicate-procedure', span, { name });
    else procedures.set(name, definition);
  }

  const context = { procedures, example: commands[0] + commands.slice(-1), report };
  const callees = new Map<string, Set<string>>();
  for (const { name, code, parameters } of definitions) {
    callees.set(name, checkLine(code, parameters, context));
  }
  const reached = checkLine(main, [], context);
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
