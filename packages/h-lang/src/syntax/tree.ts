/** A stretch of source, in UTF-16 offsets: `source.slice(start, end)`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Step forward, turn left or turn right. */
export type Command = 's' | 'l' | 'r';

/** The union of some letters, as in `CommandOf<'slrp'>`. */
export type CommandOf<Letters extends string> = string extends Letters
  ? string
  : Letters extends `${infer First}${infer Rest}`
    ? First | CommandOf<Rest>
    : never;

/** A command as written in the source. */
export interface Move<C extends string = Command> {
  readonly kind: 'move';
  readonly command: C;
  readonly span: Span;
}

/** A parameter: declared, run as code, added in a sum, or passed along as a whole argument. */
export interface Parameter {
  readonly kind: 'parameter';
  readonly name: string;
  readonly span: Span;
}

/** A call. `a` has no arguments, and `a()` has one that is empty. */
export interface Call<C extends string = Command> {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Argument<C>[];
  readonly span: Span;
}

/** One item of a body, of the main line or of a code argument. */
export type Statement<C extends string = Command> = Move<C> | Parameter | Call<C>;

/** A number. It stays text, so that it is exact at any length. */
export interface Literal {
  readonly kind: 'literal';
  readonly digits: string;
  readonly span: Span;
}

/** One signed value of a sum. */
export interface Term {
  readonly sign: 1 | -1;
  readonly value: Literal | Parameter;
}

/** A numeric argument, such as `4` or `T-1`. */
export interface Sum {
  readonly kind: 'sum';
  readonly terms: readonly Term[];
  readonly span: Span;
}

/** A row of statements, perhaps empty. */
export interface Code<C extends string = Command> {
  readonly kind: 'code';
  readonly body: readonly Statement<C>[];
  readonly span: Span;
}

/** What a call passes. A lone parameter may hold either a number or code. */
export type Argument<C extends string = Command> = Sum | Code<C> | Parameter;

/** A procedure: `name(parameters):code`. */
export interface Definition<C extends string = Command> {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly code: Code<C>;
  readonly span: Span;
}

/** What the parser made of a source, whether or not it is a valid program. */
export interface Tree<C extends string = Command> {
  readonly definitions: readonly Definition<C>[];
  /** Empty if the source has no main line. */
  readonly main: Code<C>;
}

export type Node = Statement<string> | Argument<string> | Literal;

/** The bare span of anything that has a place, such as a token. */
export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

/** A node and all those below it, in source order. */
export function flatten(node: Node, nodes: Node[] = []): Node[] {
  nodes.push(node);
  if (node.kind === 'code') for (const statement of node.body) flatten(statement, nodes);
  if (node.kind === 'call') for (const argument of node.args) flatten(argument, nodes);
  if (node.kind === 'sum') for (const { value } of node.terms) flatten(value, nodes);
  return nodes;
}
