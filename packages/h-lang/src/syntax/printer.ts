import { demand, has } from '../validate.js';
import type { Node, Tree } from './tree.js';

/** Prints a node, with whatever `fill` gives in place of each parameter's name. */
export function print(node: Node, fill = (name: string): string => name): string {
  if (node.kind === 'move') return node.command;
  if (node.kind === 'literal') return node.digits;
  if (node.kind === 'parameter') return fill(node.name);
  if (node.kind === 'call') return printCall(node.name, node.args, fill);
  if (node.kind === 'code') return node.body.map((statement) => print(statement, fill)).join('');
  return node.terms
    .map(({ sign, value }, index) => (sign < 0 ? '-' : index > 0 ? '+' : '') + print(value, fill))
    .join('');
}

/** Prints a call, or the head of a definition. */
export function printCall(
  name: string,
  args: readonly Node[],
  fill?: (name: string) => string,
): string {
  return args.length > 0
    ? `${name}(${args.map((argument) => print(argument, fill)).join()})`
    : name;
}

/**
 * Prints a `Tree`, a `Program` or a `ParseResult` as bare ASCII, the main line last and with no line
 * end after it. Parsing the text gives the same tree again, spans aside, and the same byte count. Of
 * broken source it prints only what could be read.
 */
export function formatProgram(program: Tree | { readonly tree: Tree }): string {
  const { tree = program as Tree } = Object(program) as { tree?: Tree };
  demand(has(tree, 'definitions'), 'program', 'a Tree or a Program');
  const lines = tree.definitions.map(
    ({ name, parameters, code }) => `${printCall(name, parameters)}:${print(code)}\n`,
  );
  return lines.join('') + print(tree.main);
}
