import { printCall } from '../syntax/printer.js';
import type { Report } from '../syntax/diagnostic.js';
import { flatten, type Call, type Code, type Definition, type Tree } from '../syntax/tree.js';

/** There are no more capitals. A longer list is an error already, and too long to quote. */
const MAX_PARAMETERS = 26;

/** Each procedure by its name. Of two with one name, the first counts. */
export type Procedures = ReadonlyMap<string, Definition<string>>;

/** Checks that each name is declared once, and is called with the right number of arguments. */
export function checkNames(
  { definitions, main }: Tree<string>,
  commands: string,
  report: Report,
): Procedures {
  const procedures = new Map<string, Definition<string>>();

  function checkCall({ name, args, span }: Call<string>): void {
    const parameters = procedures.get(name)?.parameters;
    if (!parameters) {
      report('unknown-procedure', span, { name, example: commands[0] + commands.slice(-1) });
    } else if (args.length !== parameters.length) {
      const head = printCall(name, parameters.slice(0, MAX_PARAMETERS));
      report('wrong-arity', span, { name, expected: parameters.length, given: args.length, head });
    }
  }

  function checkLine(code: Code<string>, parameters: Definition['parameters']): void {
    const scope = new Set<string>();
    for (const { name, span } of parameters) {
      if (scope.has(name)) report('duplicate-parameter', span, { name });
      scope.add(name);
    }
    for (const node of flatten(code)) {
      if (node.kind === 'call') checkCall(node);
      if (node.kind === 'parameter' && !scope.has(node.name)) {
        report('unknown-parameter', node.span, { name: node.name });
      }
    }
  }

  for (const definition of definitions) {
    const { name, span } = definition;
    if (procedures.has(name)) report('duplicate-procedure', span, { name });
    else procedures.set(name, definition);
  }
  for (const { code, parameters } of definitions) checkLine(code, parameters);
  checkLine(main, []);
  return procedures;
}
