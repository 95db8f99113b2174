// Recursive descent, a line at a time, so that a mistake never spoils another line. Within a line,
// a token that fits nowhere is reported and skipped, and the line's end closes any open bracket.
import type { Report } from './diagnostic.js';
import type { Dialect, Token } from './scanner.js';
import type {
  Argument,
  Call,
  Code,
  Command,
  Definition,
  Parameter,
  Span,
  Statement,
  Sum,
  Term,
  Tree,
} from './tree.js';

/** Bounds every recursion over the tree, here and in users' code. */
const MAX_DEPTH = 500;

function spanOf({ start, end }: Span): Span {
  return { start, end };
}

function toParameter(token: Token): Parameter {
  return { kind: 'parameter', name: token.text, span: spanOf(token) };
}

class LineParser {
  #index = 0;
  /** Where the last token taken ends. */
  #end: number;
  #scope = new Set<string>();

  readonly #tokens: Token[];
  readonly #dialect: Dialect;
  readonly #report: Report;

  constructor(tokens: Token[], dialect: Dialect, report: Report) {
    this.#tokens = tokens;
    this.#dialect = dialect;
    this.#report = report;
    this.#end = tokens[0].start;
  }

  /** Reads `head:code`. With a faulty head it still gives what it can, to spare follow-on errors. */
  definition(colon: number): Definition | undefined {
    const head = this.#tokens.slice(0, colon).filter(({ kind }) => kind !== 'invalid');
    const [name] = head.length > 0 ? head : this.#tokens;
    const parameters = head
      .slice(1)
      .filter(({ kind }) => kind === 'parameter')
      .map(toParameter);
    if (!/^[a-km-qt-z](\([A-Z](,[A-Z])*\))?$/.test(head.map(({ text }) => text).join(''))) {
      this.#report(
        'bad-definition',
        { start: name.start, end: this.#tokens[colon].end },
        name.kind === 'command'
          ? `${name.text} is a command, not a name.`
          : 'Malformed definition.',
        'Write a: or a(X,Y): with one small letter other than s, l and r.',
      );
    }
    this.#scope = new Set(parameters.map((parameter) => parameter.name));
    this.#index = colon;
    this.#take();
    const code = this.code(0);
    if (name.kind !== 'procedure') return undefined;
    return { name: name.text, parameters, code, span: { start: name.start, end: this.#end } };
  }

  /** Reads statements to the end of the line or, inside brackets, of the argument. */
  code(depth: number): Code {
    const body: Statement[] = [];
    const start = this.#peek()?.start ?? this.#end;
    while (this.#peek() && !(depth > 0 && this.#atArgumentEnd())) {
      const token = this.#take();
      const { kind, text } = token;
      if (kind === 'procedure') body.push(this.#call(token, depth));
      else if (kind === 'command') body.push(this.#move(token));
      else if (kind !== 'parameter') this.#skip(token);
      else if (!'SLR'.includes(text) || this.#scope.has(text)) body.push(toParameter(token));
      else body.push(this.#uppercaseMove(token));
    }
    return { kind: 'code', body, span: { start, end: Math.max(start, this.#end) } };
  }

  #move(token: Token): Statement {
    return { kind: 'move', command: token.text.toLowerCase() as Command, span: spanOf(token) };
  }

  #uppercaseMove(token: Token): Statement {
    const code = this.#dialect === 'hoj' ? 'not-hoj' : 'uppercase-command';
    const mend = `Write ${token.text.toLowerCase()}.`;
    this.#report(code, token, `${token.text} is a command in upper case.`, mend);
    this.#tokens[this.#index - 1] = { ...token, kind: 'command' };
    return this.#move(token);
  }

  #call(name: Token, depth: number): Call {
    const args: Argument[] = [];
    if (this.#peek()?.text === '(') {
      const open = this.#take();
      if (depth === MAX_DEPTH) {
        const message = `Brackets nest more than ${MAX_DEPTH} deep.`;
        this.#report('too-deep', open, message, 'Move the inner part to a procedure.');
        this.#skipBrackets();
      } else {
        do args.push(this.#argument(depth + 1));
        while (this.#accept(','));
        if (!this.#accept(')')) {
          this.#report('unclosed-bracket', open, 'This bracket is never closed.', 'Add ")".');
        }
      }
    }
    return { kind: 'call', name: name.text, args, span: { start: name.start, end: this.#end } };
  }

  #argument(depth: number): Argument {
    const kind = this.#peek()?.kind;
    const adds = kind === 'parameter' && this.#peek(1)?.kind === 'operator';
    if (adds || kind === 'number' || kind === 'operator') return this.#sum();
    const code = this.code(depth);
    return code.body.length === 1 && code.body[0].kind === 'parameter' ? code.body[0] : code;
  }

  #sum(): Sum {
    const first = this.#tokens[this.#index];
    const terms: Term[] = [];
    if (first.text === '+') this.#skip(this.#take());
    if (first.text === '-' && this.#dialect === 'hoj') {
      this.#report('not-hoj', first, 'HOJ refuses a leading minus.', 'Write 0 before it.');
    }
    do {
      const sign = this.#peek()?.kind === 'operator' && this.#take().text === '-' ? -1 : 1;
      const token = this.#peek();
      if (token?.kind === 'parameter') terms.push({ sign, value: toParameter(this.#take()) });
      else if (token?.kind === 'number') {
        terms.push({
          sign,
          value: { kind: 'literal', digits: token.text, span: spanOf(this.#take()) },
        });
      } else {
        const operator = this.#tokens[this.#index - 1];
        const mend = 'Put a number or a parameter after it.';
        this.#report('missing-value', operator, `"${operator.text}" lacks a value.`, mend);
        if (token?.kind !== 'operator') this.#skipArgument();
      }
    } while (this.#peek()?.kind === 'operator');
    const rest = this.#peek();
    if (rest && !this.#atArgumentEnd()) {
      this.#skip(rest, 'An argument is a sum or code, never both. Is a "," or ")" missing?');
      this.#skipArgument();
    }
    return { kind: 'sum', terms, span: { start: first.start, end: this.#end } };
  }

  #skip(token: Token, mend?: string): void {
    const { kind, text } = token;
    // The scanner has reported it.
    if (kind === 'invalid') return;
    mend ??=
      kind !== 'punctuation'
        ? 'A sum must be a whole argument, as in a(T-1).'
        : text === ':'
          ? 'Give each definition its own line.'
          : 'Remove it. Brackets and commas belong to calls, as in a(s,4).';
    this.#report('unexpected-token', token, `Unexpected "${text.slice(0, 20)}".`, mend);
    if (text === '(') this.#skipBrackets();
  }

  /** Skips past the `)` that matches a `(` just taken. */
  #skipBrackets(): void {
    for (let open = 1; open > 0 && this.#peek();) {
      const { text } = this.#take();
      if (text === '(') open++;
      if (text === ')') open--;
    }
  }

  #skipArgument(): void {
    while (this.#peek() && !this.#atArgumentEnd())
      if (this.#take().text === '(') this.#skipBrackets();
  }

  #atArgumentEnd(): boolean {
    const text = this.#peek()?.text;
    return text === ',' || text === ')';
  }

  #peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#index + ahead];
  }

  #take(): Token {
    const token = this.#tokens[this.#index++];
    this.#end = token.end;
    return token;
  }

  #accept(text: string): boolean {
    const found = this.#peek()?.text === text;
    if (found) this.#take();
    return found;
  }
}

/** Builds the tree, and marks `S`, `L` and `R` as commands in `lines` where they turn out to be. */
export function parse(lines: readonly Token[][], dialect: Dialect, report: Report): Tree {
  const definitions: Definition[] = [];
  let main: Code | undefined;
  for (const tokens of lines) {
    if (tokens[0].kind === 'title') continue;
    const parser = new LineParser(tokens, dialect, report);
    const colon = tokens.findIndex(({ text }) => text === ':');
    if (colon >= 0) {
      const definition = parser.definition(colon);
      if (definition) definitions.push(definition);
      continue;
    }
    const code = parser.code(0);
    if (main) {
      const mend = 'Join the two, or add the ":" of a definition.';
      const first = { span: main.span, message: 'The first is here.' };
      report('extra-main', code.span, 'This is a second main line.', mend, first);
    }
    main ??= code;
  }
  const end = lines.at(-1)?.at(-1)?.end ?? 0;
  const span = { start: end, end };
  if (!main) {
    report('missing-main', span, 'There is no main line.', 'Add a line to run, with no ":" in it.');
  } else if (dialect === 'hoj' && definitions.some((later) => later.span.start > main.span.start)) {
    report('not-hoj', main.span, 'HOJ wants the main line last.', 'Move it down.');
  }
  return { definitions, main: main ?? { kind: 'code', body: [], span } };
}
