// Infers whether each parameter holds a number or code. Parameters that are passed to each other
// form one group (union-find), and a group keeps the first evidence of its kind, to show in a clash.
import type { Note, Report } from '../syntax/diagnostic.js';
import { flatten, type Code, type Node, type Span } from '../syntax/tree.js';
import type { Procedures } from './names.js';

/** A parameter's name with its procedure's, as in "X of a". */
type Variable = string;

interface Evidence {
  readonly name: Variable;
  readonly kind: 'a number' | 'code';
  readonly span: Span;
}

export function checkKinds(main: Code, procedures: Procedures, report: Report): void {
  const uses: Evidence[] = [];
  const givens: Evidence[] = [];
  const parents = new Map<Variable, Variable>();
  /** For each variable, those that are passed to it. */
  const sources = new Map<Variable, Set<Variable>>();

  function groupOf(name: Variable): Variable {
    const parent = parents.get(name);
    return parent ? groupOf(parent) : name;
  }

  for (const { name: owner, code } of [
    ...procedures.values(),
    { name: 'the main line', code: main },
  ]) {
    const use = (node: Node, kind: Evidence['kind']): void => {
      if (node.kind === 'parameter')
        uses.push({ name: `${node.name} of ${owner}`, kind, span: node.span });
    };
    for (const node of flatten(code)) {
      if (node.kind === 'code') for (const statement of node.body) use(statement, 'code');
      if (node.kind === 'sum') for (const { value } of node.terms) use(value, 'a number');
      if (node.kind !== 'call') continue;
      const parameters = procedures.get(node.name)?.parameters;
      if (parameters?.length !== node.args.length) continue;
      node.args.forEach((argument, index) => {
        const { kind, span } = argument;
        const name = `${parameters[index].name} of ${node.name}`;
        if (kind === 'parameter') {
          const source = `${argument.name} of ${owner}`;
          if (groupOf(source) !== groupOf(name)) parents.set(groupOf(source), groupOf(name));
          sources.set(name, (sources.get(name) ?? new Set<Variable>()).add(source));
        } else givens.push({ name, kind: kind === 'sum' ? 'a number' : 'code', span });
      });
    }
  }

  // Uses come first, so that a clash is blamed on the argument and not on the procedure.
  const firsts = new Map<Variable, Evidence>();
  const noteOf = ({ name, kind, span }: Evidence): Note => ({
    span,
    message: `${name} is ${kind} here.`,
  });
  for (const evidence of [...uses, ...givens]) {
    const { name, kind, span } = evidence;
    const first = firsts.get(groupOf(name)) ?? evidence;
    firsts.set(groupOf(name), first);
    if (kind === first.kind) continue;
    const message = `${name} is ${kind} here, but ${first.kind} elsewhere.`;
    report('type-mismatch', span, message, 'Use a parameter for each kind.', noteOf(first));
  }

  // HOJ takes a parameter for a number unless it is run, or passed to one that is.
  const used = new Set(uses.map(({ name }) => name));
  for (const name of used) for (const source of sources.get(name) ?? []) used.add(source);
  for (const name of [...givens.map(({ name }) => name), ...sources.keys()]) {
    const first = firsts.get(groupOf(name));
    if (first?.kind !== 'code' || used.has(name)) continue;
    used.add(name);
    report('not-hoj', first.span, `HOJ refuses code that ${name} never runs.`, 'Remove it.');
  }
}
