import type { Node } from './tree.js';

/** Prints a node, with whatever `fill` gives in place of each parameter's name. */
export function print(node: Node, fill = (name: string): string => name): string {
  switch (node.kind) {
    case 'move':
      return node.command;
    case 'literal':
      return node.digits;
    case 'parameter':
      return fill(node.name);
    case 'call':
      return printCall(node.name, node.args, fill);
    case 'code':
      return node.body.map((statement) => print(statement, fill)).join('');
    case 'sum': {
      const terms = node.terms.map(
        ({ sign, value }) => (sign < 0 ? '-' : '+') + print(value, fill),
      );
      return terms.join('').replace(/^\+/, '');
    }
  }
}

/** Prints a call, or the head of a definition. */
export function printCall(
  name: string,
  args: readonly Node[],
  fill?: (name: string) => string,
): string {
  if (args.length === 0) return name;
  return `${name}(${args.map((argument) => print(argument, fill)).join(',')})`;
}
