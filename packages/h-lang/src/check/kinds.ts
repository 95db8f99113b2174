// Infers whether each parameter holds a number or code. Parameters that are passed to each other
// must agree, so they form one group (union-find). A group takes its kind from the first evidence
// of it, and any evidence to the contrary is a clash.
import { createNote, type Report } from '../syntax/diagnostic.js';
import { flatten, type Code, type Node, type Span } from '../syntax/tree.js';
import type { Procedures } from './names.js';

export type Kind = 'number' | 'code';

/** Gives the kind of a procedure's parameter, or undefined if nothing fixes it. */
export type KindOf = (parameter: string, procedure: string | null) => Kind | undefined;

/** A place that shows the kind of a parameter. `procedure` is null on the main line. */
interface Evidence {
  readonly span: Span;
  readonly values: { parameter: string; procedure: string | null; kind: Kind };
}

export function inferKinds(main: Code<string>, procedures: Procedures, report?: Report): KindOf {
  /** Where a parameter is run, or added to. */
  const uses: Evidence[] = [];
  /** Where a parameter is given a sum or code. */
  const givens: Evidence[] = [];
  const parents = new Map<string, string>();

  function groupOf(parameter: string, procedure: string | null): string {
    let group = parameter + (procedure ?? '');
    for (let parent; (parent = parents.get(group));) group = parent;
    return group;
  }

  function addUse(node: Node, kind: Kind, procedure: string | null): void {
    if (node.kind !== 'parameter') return;
    uses.push({ span: node.span, values: { parameter: node.name, procedure, kind } });
  }

  function visit(node: Node, owner: string | null): void {
    if (node.kind === 'code') for (const statement of node.body) addUse(statement, 'code', owner);
    if (node.kind === 'sum') for (const { value } of node.terms) addUse(value, 'number', owner);
    if (node.kind !== 'call') return;
    const parameters = procedures.get(node.name)?.parameters;
    // The check of names has reported such a call.
    if (parameters?.length !== node.args.length) return;
    node.args.forEach((argument, index) => {
      const parameter = parameters[index].name;
      if (argument.kind === 'parameter') {
        const [from, to] = [groupOf(argument.name, owner), groupOf(parameter, node.name)];
        if (from !== to) parents.set(from, to);
      } else {
        const kind = argument.kind === 'sum' ? 'number' : 'code';
        givens.push({ span: argument.span, values: { parameter, procedure: node.name, kind } });
      }
    });
  }

  for (const { name, code } of procedures.values()) {
    for (const node of flatten(code)) visit(node, name);
  }
  for (const node of flatten(main)) visit(node, null);

  const firsts = new Map<string, Evidence>();
  // Uses come first, so that a clash is blamed on the argument and not on the procedure.
  for (const { span, values } of [...uses, ...givens]) {
    const group = groupOf(values.parameter, values.procedure);
    const first = firsts.get(group);
    if (!first) firsts.set(group, { span, values });
    else if (values.kind !== first.values.kind) {
      report?.('type-mismatch', span, values, [createNote('other-use', first.span, first.values)]);
    }
  }
  return (parameter, procedure) => firsts.get(groupOf(parameter, procedure))?.values.kind;
}
