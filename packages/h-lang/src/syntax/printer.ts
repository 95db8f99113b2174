import { demand } from '../error.js';
import type { Argument, Literal, Statement, Tree } from './tree.js';

function print(node: Statement | Argument | Literal): string {
  switch (node.kind) {
    case 'move':
      return node.command;
    case 'parameter':
      return node.name;
    case 'literal':
      return node.digits;
    case 'call':
      return node.name + printList(node.args);
    case 'code':
      return node.body.map(print).join('');
    case 'sum':
      return node.terms
        .map(({ sign, value }, index) => (sign < 0 ? '-' : index > 0 ? '+' : '') + print(value))
        .join('');
  }
}

function printList(nodes: readonly Argument[]): string {
  return nodes.length > 0 ? `(${nodes.map(print).join()})` : '';
}

/**
 * Prints a tree as bare ASCII, the main line last and with no line end after it. Parsing the text
 * gives the same tree again, spans aside, and the same byte count.
 */
export function formatProgram(tree: Tree): string {
  demand('definitions' in Object(tree), 'The tree', 'the `tree` of a program');
  return [
    ...tree.definitions.map(
      ({ name, parameters, code }) => `${name}${printList(parameters)}:${print(code)}`,
    ),
    print(tree.main),
  ].join('\n');
}
