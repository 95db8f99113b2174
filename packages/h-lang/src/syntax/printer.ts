import { demand, has } from '../validate.js';
import type { Node, Tree } from './tree.js';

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

/**
 * Prints a `Tree`, a `Program` or a `ParseResult` as bare ASCII, the main line last and with no line
 * end after it. Parsing the text gives the same tree again, spans aside, and the same byte count. Of
 * broken source it prints only what could be read.
 */
export function formatProgram(program: Tree | { readonly tree: Tree }): string {
  const tree = has(program, 'tree') ? (program as { tree: Tree }).tree : (program as Tree);
  demand(has(tree, 'definitions'), 'program', 'a Tree or a Program');
  const lines = tree.definitions.map(
    ({ name, parameters, code }) => `${printCall(name, parameters)}:${print(code)}\n`,
  );
  return lines.join('') + print(tree.main);
}
