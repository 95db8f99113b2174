// Infers whether each parameter holds a number or code. Parameters that are passed to each other
// must agree, so they form one group (union-find). A group takes its kind from the first evidence
// of it, and any evidence to the contrary is a clash.
import type { MessageValues } from '../messages.js';
import { createNote, type Report } from '../syntax/diagnostic.js';
import { flatten, type Call, type Code, type Node, type Span, type Tree } from '../syntax/tree.js';
import type { Procedures } from './names.js';

type KindValues = MessageValues['type-mismatch'];
type Kind = KindValues['kind'];

/** One parameter of one procedure. */
class Variable {
  /** The variables that are passed to this one, as a whole argument or as a statement of one. */
  readonly sources = new Set<Variable>();
  /** For the variable that stands for a group, what settled the group's kind. */
  firstEvidence: Evidence | undefined;
  #parent: Variable | undefined;

  constructor(
    readonly parameter: string,
    /** Null for a parameter that the main line mentions by mistake. */
    readonly procedure: string | null,
  ) {}

  /** The variable that stands for this one's group. */
  get group(): Variable {
    return this.#parent?.group ?? this;
  }

  receive(source: Variable): void {
    this.sources.add(source);
    if (source.group !== this.group) source.group.#parent = this.group;
  }
}

/** A place that shows the kind of a variable. */
interface Evidence {
  readonly variable: Variable;
  readonly kind: Kind;
  readonly span: Span;
}

/** All that a program shows about its parameters. */
class Survey {
  /** Where a parameter is run, or added to. */
  readonly uses: Evidence[] = [];
  /** The parameters that are added to, or run by their own procedure and not within an argument. */
  readonly directlyUsed = new Set<Variable>();
  /** Where a parameter is given a sum or code. */
  readonly givens: Evidence[] = [];
  readonly #variables = new Map<string, Variable>();
  readonly #procedures: Procedures;

  constructor(main: Code<string>, procedures: Procedures) {
    this.#procedures = procedures;
    for (const { name, code } of procedures.values()) this.#visitLine(code, name);
    this.#visitLine(main, null);
  }

  variable(parameter: string, procedure: string | null): Variable {
    const id = parameter + (procedure ?? '');
    const variable = this.#variables.get(id) ?? new Variable(parameter, procedure);
    this.#variables.set(id, variable);
    return variable;
  }

  #visitLine(code: Code<string>, owner: string | null): void {
    for (const node of flatten(code)) {
      if (node.kind === 'code') {
        for (const statement of node.body) this.#visitUse(statement, 'code', owner, node === code);
      } else if (node.kind === 'sum') {
        for (const { value } of node.terms) this.#visitUse(value, 'number', owner, true);
      } else if (node.kind === 'call') {
        this.#visitCall(node, owner);
      }
    }
  }

  #visitUse(node: Node, kind: Kind, owner: string | null, isDirect: boolean): void {
    if (node.kind !== 'parameter') return;
    const variable = this.variable(node.name, owner);
    this.uses.push({ variable, kind, span: node.span });
    if (isDirect) this.directlyUsed.add(variable);
  }

  #visitCall({ name, args }: Call<string>, owner: string | null): void {
    const parameters = this.#procedures.get(name)?.parameters;
    // The check of names has reported such a call.
    if (parameters?.length !== args.length) return;
    args.forEach((argument, index) => {
      const variable = this.variable(parameters[index].name, name);
      if (argument.kind === 'parameter') {
        variable.receive(this.variable(argument.name, owner));
      } else {
        const kind = argument.kind === 'sum' ? 'number' : 'code';
        this.givens.push({ variable, kind, span: argument.span });
      }
      for (const statement of argument.kind === 'code' ? argument.body : []) {
        if (statement.kind === 'parameter')
          variable.sources.add(this.variable(statement.name, owner));
      }
    });
  }
}

function valuesOf({ variable: { parameter, procedure }, kind }: Evidence): KindValues {
  return { parameter, procedure, kind };
}

function settleKinds({ uses, givens }: Survey, report: Report): void {
  // Uses come first, so that a clash is blamed on the argument and not on the procedure.
  for (const evidence of [...uses, ...givens]) {
    const { group } = evidence.variable;
    group.firstEvidence ??= evidence;
    const first = group.firstEvidence;
    if (evidence.kind === first.kind) continue;
    const note = createNote('other-use', first.span, valuesOf(first));
    report('type-mismatch', evidence.span, valuesOf(evidence), [note]);
  }
}

/** HOJ must find a kind for every parameter, and takes one for code only if it is run, or passed to one that is. */
function checkHojInference(survey: Survey, procedures: Procedures, report: Report): void {
  const used = new Set(survey.directlyUsed);
  // A set's iterator also visits what is added meanwhile.
  for (const variable of used) {
    for (const source of variable.sources) used.add(source);
  }
  for (const { name: procedure, parameters } of procedures.values()) {
    for (const { name: parameter, span } of parameters) {
      const variable = survey.variable(parameter, procedure);
      const evidence = variable.group.firstEvidence;
      if (!evidence) report('hoj-untyped-parameter', span, { parameter, procedure });
      else if (evidence.kind === 'code' && !used.has(variable)) {
        report('hoj-code-never-run', evidence.span, { parameter, procedure });
      }
    }
  }
}

export function checkKinds(main: Code<string>, procedures: Procedures, report: Report): void {
  const survey = new Survey(main, procedures);
  settleKinds(survey, report);
  checkHojInference(survey, procedures, report);
}

/** Looks up the kind of a valid program's parameter. It is undefined if nothing fixes it. */
export function inferKinds({
  definitions,
  main,
}: Tree<string>): (parameter: string, procedure: string | null) => Kind | undefined {
  const survey = new Survey(main, new Map(definitions.map((each) => [each.name, each])));
  settleKinds(survey, () => undefined);
  return (parameter, procedure) => survey.variable(parameter, procedure).group.firstEvidence?.kind;
}
