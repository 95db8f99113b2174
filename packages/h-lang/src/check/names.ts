import type { Report } from '../syntax/diagnostic.js';
import { printCall } from '../syntax/printer.js';
import { flatten, type Code, type Definition, type Parameter, type Tree } from '../syntax/tree.js';

/** Each procedure by its name. Of two with one name, the first counts. */
export type Procedures = ReadonlyMap<string, Definition>;

/** Checks that each name is declared once, is used, and is called with the right number of arguments. */
export function checkNames({ definitions, main }: Tree, report: Report): Procedures {
  const procedures = new Map<string, Definition>();
  for (const definition of definitions) {
    const { name, span } = definition;
    if (procedures.has(name))
      report('duplicate-procedure', span, `${name} is defined twice.`, 'Rename one.');
    else procedures.set(name, definition);
  }

  /** Checks one line, and gives the names that it uses. */
  function resolve(code: Code, parameters: readonly Parameter[]): Set<string> {
    const scope = new Set<string>();
    const used = new Set<string>();
    for (const { name, span } of parameters) {
      if (scope.has(name))
        report('duplicate-parameter', span, `${name} is defined twice.`, 'Rename one.');
      scope.add(name);
    }
    for (const node of flatten(code)) {
      if (!('name' in node)) continue;
      const { kind, name, span } = node;
      const callee = procedures.get(name);
      used.add(name);
      if (kind === 'parameter') {
        if (scope.has(name)) continue;
        report(
          'unknown-parameter',
          span,
          `There is no parameter ${name}.`,
          `Define it, as in a(${name}):${name}`,
        );
      } else if (!callee) {
        report(
          'unknown-procedure',
          span,
          `There is no procedure ${name}.`,
          `Define it, as in ${name}:sr`,
        );
      } else if (node.args.length !== callee.parameters.length) {
        const { length } = callee.parameters;
        const message = `${name} takes ${length} argument${length === 1 ? '' : 's'}, not ${node.args.length}.`;
        // More than 26 parameters are an error already, and too many to list.
        report(
          'wrong-arity',
          span,
          message,
          `Call it as ${printCall(name, callee.parameters.slice(0, 26))}.`,
        );
      }
    }
    for (const { name, span } of parameters) {
      if (!used.has(name)) report('unused-parameter', span, `${name} is never used.`, 'Remove it.');
    }
    return used;
  }

  const uses = new Map(
    definitions.map(({ name, code, parameters }) => [name, resolve(code, parameters)]),
  );
  const reached = resolve(main, []);
  // A set's iterator also visits what is added meanwhile.
  for (const name of reached) for (const used of uses.get(name) ?? []) reached.add(used);
  for (const { name, span } of procedures.values()) {
    if (reached.has(name) || main.body.length === 0) continue;
    report('unused-procedure', span, `${name} is never used.`, 'Remove it.');
  }
  return procedures;
}
