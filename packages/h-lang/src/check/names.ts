import type { Report } from '../syntax/diagnostic.js';
import {
  mentions,
  nameSpan,
  walk,
  type Call,
  type Code,
  type Definition,
  type Parameter,
  type Tree,
} from '../syntax/tree.js';

/** Each procedure by its name. Of two with one name, the first counts. */
export type Procedures = ReadonlyMap<string, Definition>;

function declare(definitions: readonly Definition[], report: Report): Procedures {
  const procedures = new Map<string, Definition>();
  for (const definition of definitions) {
    const { name, parameters, code } = definition;
    const first = procedures.get(name);
    if (first) {
      const note = { span: nameSpan(first), message: 'The first is here.' };
      report(
        'duplicate-procedure',
        nameSpan(definition),
        `${name} is defined twice.`,
        'Rename one.',
        note,
      );
    } else procedures.set(name, definition);

    const used = mentions(code);
    const seen = new Set<string>();
    for (const { name, span } of parameters) {
      if (seen.has(name))
        report('duplicate-parameter', span, `${name} is declared twice.`, 'Rename one.');
      else if (!used.has(name))
        report('unused-parameter', span, `${name} is never used.`, 'Remove it.');
      seen.add(name);
    }
  }
  return procedures;
}

function checkCall(call: Call, callee: Definition | undefined, report: Report): void {
  const { name, args } = call;
  if (!callee) {
    const mend = `Define it on a line that starts "${name}${args.length > 0 ? '(X)' : ''}:".`;
    report('unknown-procedure', nameSpan(call), `There is no procedure ${name}.`, mend);
    return;
  }
  const wanted = callee.parameters.length;
  if (args.length === wanted) return;
  // More than 26 parameters are an error already, and too many to list.
  const names = callee.parameters.slice(0, 26).map((parameter) => parameter.name);
  report(
    'wrong-arity',
    call.span,
    `${name} takes ${wanted} argument${wanted === 1 ? '' : 's'}, not ${args.length}.`,
    wanted > 0 ? `Call it like ${name}(${names.join()}).` : `Call it as ${name}, without brackets.`,
    { span: nameSpan(callee), message: 'It is defined here.' },
  );
}

/** Checks that each name is declared once, is used, and is called with the right number of arguments. */
export function checkNames({ definitions, main }: Tree, report: Report): Procedures {
  const procedures = declare(definitions, report);

  function resolve(code: Code, owner?: Definition): Set<string> {
    const scope = new Set(owner?.parameters.map(({ name }) => name));
    const called = new Set<string>();
    function use({ name, span }: Parameter): void {
      if (scope.has(name)) return;
      const mend = owner
        ? `Declare it, as in ${owner.name}(${name}):`
        : 'The main line has no parameters.';
      report('unknown-parameter', span, `There is no parameter ${name}.`, mend);
    }
    walk(code, (statement) => {
      if (statement.kind === 'parameter') use(statement);
      if (statement.kind !== 'call') return;
      called.add(statement.name);
      checkCall(statement, procedures.get(statement.name), report);
      for (const argument of statement.args) {
        if (argument.kind === 'parameter') use(argument);
        if (argument.kind !== 'sum') continue;
        for (const { value } of argument.terms) if (value.kind === 'parameter') use(value);
      }
    });
    return called;
  }

  const callees = new Map(definitions.map((owner) => [owner.name, resolve(owner.code, owner)]));
  const reached = resolve(main);
  // A set's iterator also visits what is added meanwhile.
  for (const name of reached) callees.get(name)?.forEach((callee) => reached.add(callee));
  for (const [name, definition] of procedures) {
    if (reached.has(name) || main.body.length === 0) continue;
    report('unused-procedure', nameSpan(definition), `${name} is never called.`, 'Remove it.');
  }
  return procedures;
}
