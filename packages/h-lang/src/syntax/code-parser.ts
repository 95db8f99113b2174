// Recursive descent over the code of one line, with a method for each rule of the grammar. A token
// that fits nowhere is reported and skipped, and the end of the line closes any open bracket.
import type { Report } from './diagnostic.js';
import type { Token } from './scanner.js';
import {
  spanOf,
  type Argument,
  type Call,
  type Code,
  type Parameter,
  type Span,
  type Statement,
  type Sum,
  type Term,
} from './tree.js';

/** Bounds every recursion over the tree, here and in users' code. */
const MAX_DEPTH = 500;

export function toParameter(token: Token): Parameter {
  return { kind: 'parameter', name: token.text, span: spanOf(token) };
}

export class CodeParser {
  readonly #tokens: readonly Token[];
  readonly #report: Report;
  /** The next token. */
  #index: number;
  /** The brackets that are open. */
  #depth = 0;

  constructor(tokens: readonly Token[], start: number, report: Report) {
    this.#tokens = tokens;
    this.#index = start;
    this.#report = report;
  }

  /** code = { statement } */
  code(): Code<string> {
    const first = this.#index;
    const body: Statement<string>[] = [];
    while (!this.#atEndOfCode()) {
      const statement = this.#statement();
      if (statement) body.push(statement);
    }
    return { kind: 'code', body, span: this.#spanFrom(first) };
  }

  /** statement = command | PARAMETER | call */
  #statement(): Statement<string> | undefined {
    if (this.#peek()?.kind === 'procedure') return this.#call();
    const token = this.#take();
    if (token.kind === 'command') return { kind: 'move', command: token.text, span: spanOf(token) };
    if (token.kind === 'parameter') return toParameter(token);
    this.#reject(token);
    if (token.text === '(') this.#skipPastClosingBracket();
    return undefined;
  }

  /** call = name [ "(" arguments ")" ] */
  #call(): Call<string> {
    const first = this.#index;
    const name = this.#take().text;
    const args = this.#nextIs('(') ? this.#arguments(this.#take()) : [];
    return { kind: 'call', name, args, span: this.#spanFrom(first) };
  }

  /** arguments = argument { "," argument } */
  #arguments(openingBracket: Token): Argument<string>[] {
    if (this.#depth === MAX_DEPTH) {
      this.#report('too-deep', openingBracket, { limit: MAX_DEPTH });
      this.#skipPastClosingBracket();
      return [];
    }
    this.#depth++;
    const args = [this.#argument()];
    while (this.#accept(',')) args.push(this.#argument());
    this.#depth--;
    if (!this.#accept(')')) this.#report('unclosed-bracket', openingBracket, {});
    return args;
  }

  /** argument = sum | code */
  #argument(): Argument<string> {
    if (this.#atStartOfSum()) return this.#sum();
    const code = this.code();
    const { body } = code;
    // A lone parameter may hold either kind, so it is not taken for code.
    return body.length === 1 && body[0].kind === 'parameter' ? body[0] : code;
  }

  /** sum = [ "-" ] value { ( "+" | "-" ) value } */
  #sum(): Sum {
    const first = this.#index;
    if (this.#nextIs('-')) this.#report('hoj-leading-minus', this.#tokens[first], {});
    const terms: Term[] = [];
    do {
      const sign = this.#sign();
      const value = this.#value();
      if (value) terms.push({ sign, value });
    } while (this.#peek()?.kind === 'operator');
    if (!this.#atEndOfCode()) this.#rejectRestOfArgument();
    return { kind: 'sum', terms, span: this.#spanFrom(first) };
  }

  #sign(): Term['sign'] {
    if (this.#accept('-')) return -1;
    this.#accept('+');
    return 1;
  }

  /** value = number | PARAMETER */
  #value(): Term['value'] | undefined {
    const kind = this.#peek()?.kind;
    if (kind === 'parameter') return toParameter(this.#take());
    if (kind === 'number') {
      const token = this.#take();
      return { kind: 'literal', digits: token.text, span: spanOf(token) };
    }
    // Any other token is rejected by the sum, and one report is enough.
    if (kind === 'operator' || this.#atEndOfCode()) {
      this.#report('missing-value', this.#tokens[this.#index - 1], {});
    }
    return undefined;
  }

  #atStartOfSum(): boolean {
    const kind = this.#peek()?.kind;
    if (kind === 'parameter') return this.#peek(1)?.kind === 'operator';
    return kind === 'number' || this.#nextIs('-');
  }

  /** Code ends with its line or, within brackets, with its argument. */
  #atEndOfCode(): boolean {
    if (!this.#peek()) return true;
    return this.#depth > 0 && (this.#nextIs(',') || this.#nextIs(')'));
  }

  #reject(token: Token): void {
    // The scanner has reported it.
    if (token.kind === 'invalid') return;
    // Two dashes start a comment in other languages, and get advice of their own.
    const character = token.text === '-' && this.#nextIs('-') ? '--' : token.text[0];
    this.#report('unexpected-token', token, { character });
  }

  #rejectRestOfArgument(): void {
    this.#reject(this.#tokens[this.#index]);
    while (!this.#atEndOfCode()) {
      if (this.#take().text === '(') this.#skipPastClosingBracket();
    }
  }

  #skipPastClosingBracket(): void {
    let open = 1;
    while (open > 0 && this.#peek()) {
      const { text } = this.#take();
      if (text === '(') open++;
      if (text === ')') open--;
    }
  }

  #peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#index + ahead];
  }

  #nextIs(text: string): boolean {
    return this.#peek()?.text === text;
  }

  #take(): Token {
    return this.#tokens[this.#index++];
  }

  /** Takes the next token if it has this text. */
  #accept(text: string): boolean {
    if (!this.#nextIs(text)) return false;
    this.#index++;
    return true;
  }

  /** What has been taken since the token at `first`. If nothing has, an empty span at that place. */
  #spanFrom(first: number): Span {
    const { end } = this.#tokens[this.#index - 1];
    return { start: first < this.#index ? this.#tokens[first].start : end, end };
  }
}
