// Warns of what a valid program can lose without a change to its commands.
import type { Report } from '../syntax/diagnostic.js';
import { flatten, type Argument, type Tree } from '../syntax/tree.js';

const MAX_NUMBER = 255;

/**
 * A sum may skip its call or overflow, so the parameter that takes it matters even if nothing reads
 * it. A number that is passed on as it is has been tested already.
 */
function canStopCall(argument: Argument<string>): boolean {
  if (argument.kind !== 'sum') return false;
  const [{ sign, value }, ...others] = argument.terms;
  if (value.kind !== 'literal' || others.length > 0) return true;
  const number = sign * Number(value.digits);
  return number <= 0 || number > MAX_NUMBER;
}

export function checkUnused({ definitions, main }: Tree<string>, report: Report): void {
  const nodesOf = new Map(definitions.map(({ name, code }) => [name, flatten(code)]));
  /** The nodes of each line that the main line leads to. */
  const reached = new Set([flatten(main)]);
  /** The guarding parameters, each as its procedure's name and its index. */
  const guards = new Set<string>();
  // A set's iterator also visits what is added meanwhile.
  for (const nodes of reached) {
    for (const node of nodes) {
      if (node.kind !== 'call') continue;
      reached.add(nodesOf.get(node.name) ?? []);
      node.args.forEach((argument, index) => {
        if (canStopCall(argument)) guards.add(`${node.name}${index}`);
      });
    }
  }
  for (const { name: procedure, parameters, span } of definitions) {
    const nodes = nodesOf.get(procedure) ?? [];
    if (!reached.has(nodes)) report('unused-procedure', span, { name: procedure });
    parameters.forEach(({ name, span: place }, index) => {
      const isRead = nodes.some((node) => node.kind === 'parameter' && node.name === name);
      if (!isRead && !guards.has(`${procedure}${index}`))
        report('unused-parameter', place, { name });
    });
  }
}
