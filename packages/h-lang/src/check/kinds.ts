// Infers whether each parameter holds a number or code. Parameters that are passed to each other
// must agree, so they form one group (union-find). A group takes its kind from the first evidence
// of it, and any evidence to the contrary is a clash.
import { word } from '../messages/format.js';
import type { KindValues } from '../messages/values.js';
import type { Report } from '../syntax/report.js';
import { flatten, type Call, type Code, type Node, type Span } from '../syntax/tree.js';
import type { Procedures } from './names.js';

type Kind = KindValues['kind'];

/** One parameter of one procedure. */
class Variable {
  /** The variables that are passed to this one as a whole argument. */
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
  /** Where a parameter is given a sum or code. */
  readonly givens: Evidence[] = [];
  /** The parameters that are given another parameter. */
  readonly receivers = new Set<Variable>();
  readonly #variables = new Map<string, Variable>();
  readonly #procedures: Procedures;

  constructor(main: Code, procedures: Procedures) {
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

  #visitLine(code: Code, owner: string | null): void {
    for (const node of flatten(code)) {
      if (node.kind === 'code') {
        for (const statement of node.body) this.#visitUse(statement, 'code', owner);
      } else if (node.kind === 'sum') {
        for (const { value } of node.terms) this.#visitUse(value, 'number', owner);
      } else if (node.kind === 'call') {
        this.#visitCall(node, owner);
      }
    }
  }

  #visitUse(node: Node, kind: Kind, owner: string | null): void {
    if (node.kind !== 'parameter') return;
    this.uses.push({ variable: this.variable(node.name, owner), kind, span: node.span });
  }

  #visitCall({ name, args }: Call, owner: string | null): void {
    const parameters = this.#procedures.get(name)?.parameters;
    // The check of names has reported such a call.
    if (parameters?.length !== args.length) return;
    args.forEach((argument, index) => {
      const variable = this.variable(parameters[index].name, name);
      if (argument.kind === 'parameter') {
        variable.receive(this.variable(argument.name, owner));
        this.receivers.add(variable);
      } else {
        const kind = argument.kind === 'sum' ? 'number' : 'code';
        this.givens.push({ variable, kind, span: argument.span });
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
    const note = { span: first.span, message: word('other-use', valuesOf(first)) };
    report('type-mismatch', evidence.span, valuesOf(evidence), [note]);
  }
}

/** HOJ takes a parameter for code only if it is run, or passed to one that is. */
function checkHojInference({ uses, givens, receivers }: Survey, report: Report): void {
  const used = new Set(uses.map(({ variable }) => variable));
  // A set's iterator also visits what is added meanwhile.
  for (const variable of used) {
    for (const source of variable.sources) used.add(source);
  }
  for (const variable of new Set([...givens.map((given) => given.variable), ...receivers])) {
    const { parameter, procedure, group } = variable;
    if (group.firstEvidence?.kind === 'code' && !used.has(variable)) {
      report('hoj-code-never-run', group.firstEvidence.span, { parameter, procedure });
    }
  }
}

export function checkKinds(main: Code, procedures: Procedures, report: Report): void {
  const survey = new Survey(main, procedures);
  settleKinds(survey, report);
  checkHojInference(survey, report);
}
