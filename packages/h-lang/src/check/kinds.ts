// Infers whether each parameter holds a number or code. Parameters that are passed to each other
// form one group (union-find), and a group keeps the first evidence of its kind, to show in a clash.
import type { Note, Report } from '../syntax/diagnostic.js';
import type { Dialect } from '../syntax/scanner.js';
import { walk, type Argument, type Code, type Definition, type Span } from '../syntax/tree.js';
import type { Procedures } from './names.js';

type Kind = 'a number' | 'code';

interface Variable {
  readonly name: string;
  readonly span: Span;
  /** The parameters that are passed to this one. */
  readonly sources: Set<Variable>;
  parent?: Variable;
  evidence?: { readonly kind: Kind; readonly note: Note };
}

function groupOf(variable: Variable): Variable {
  while (variable.parent) variable = variable.parent;
  return variable;
}

export function checkKinds(
  main: Code,
  procedures: Procedures,
  dialect: Dialect,
  report: Report,
): void {
  const variables = new Map<string, Variable>();
  for (const owner of procedures.values()) {
    for (const { name, span } of owner.parameters) {
      variables.set(owner.name + name, {
        name: `${name} of ${owner.name}`,
        span,
        sources: new Set(),
      });
    }
  }
  const run = new Set<Variable>();
  const passed: [to: Variable, argument: Argument, from: Variable | undefined][] = [];

  function clash(span: Span, message: string, ...notes: Note[]): void {
    report(
      'type-mismatch',
      span,
      message,
      'A parameter holds numbers or code, never both.',
      ...notes,
    );
  }

  function fix(variable: Variable | undefined, kind: Kind, verb: string, span: Span): void {
    if (!variable) return;
    const group = groupOf(variable);
    const claim = `${variable.name} is ${verb} ${kind}`;
    group.evidence ??= { kind, note: { span, message: `${claim} here.` } };
    const { evidence } = group;
    if (evidence.kind !== kind) clash(span, `${claim}, but holds ${evidence.kind}.`, evidence.note);
  }

  function join(from: Variable, to: Variable, span: Span): void {
    to.sources.add(from);
    const [given, wanted] = [groupOf(from), groupOf(to)];
    if (given.evidence && wanted.evidence && given.evidence.kind !== wanted.evidence.kind) {
      const message = `${from.name} holds ${given.evidence.kind}, but ${to.name} holds ${wanted.evidence.kind}.`;
      clash(span, message, given.evidence.note, wanted.evidence.note);
    } else if (given !== wanted) {
      wanted.evidence ??= given.evidence;
      given.parent = wanted;
    }
  }

  function collectUses(code: Code, owner?: Definition): void {
    const find = (name: string): Variable | undefined => owner && variables.get(owner.name + name);
    walk(code, (statement) => {
      if (statement.kind === 'parameter') {
        const variable = find(statement.name);
        fix(variable, 'code', 'used as', statement.span);
        if (variable) run.add(variable);
      }
      if (statement.kind !== 'call') return;
      const parameters = procedures.get(statement.name)?.parameters;
      statement.args.forEach((argument, index) => {
        for (const { value } of argument.kind === 'sum' ? argument.terms : []) {
          if (value.kind === 'parameter') fix(find(value.name), 'a number', 'used as', value.span);
        }
        if (parameters?.length !== statement.args.length) return;
        const to = variables.get(statement.name + parameters[index].name);
        if (to)
          passed.push([
            to,
            argument,
            argument.kind === 'parameter' ? find(argument.name) : undefined,
          ]);
      });
    });
  }

  // Uses first, so that a clash is blamed on the argument and not on the procedure.
  for (const owner of procedures.values()) collectUses(owner.code, owner);
  collectUses(main);
  for (const [to, { span }, from] of passed) if (from) join(from, to, span);
  for (const [to, { kind, span }] of passed) {
    if (kind !== 'parameter') fix(to, kind === 'sum' ? 'a number' : 'code', 'given', span);
  }

  if (dialect !== 'hoj') return;
  // HOJ takes a parameter for a number unless it is run, or passed to one that is.
  for (const variable of run) variable.sources.forEach((source) => run.add(source));
  for (const variable of variables.values()) {
    if (run.has(variable) || groupOf(variable).evidence?.kind !== 'code') continue;
    report(
      'not-hoj',
      variable.span,
      `HOJ refuses code in ${variable.name}, which is never run.`,
      'Remove it.',
    );
  }
}
