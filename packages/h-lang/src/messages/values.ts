// Every message's key, with the values that fill it in. Values are plain data and hold no English.

/** A message with nothing to fill in. */
export type NoValues = Readonly<Record<string, never>>;

/** A parameter at a place where it is a number or code. `procedure` is null on the main line. */
export interface KindValues {
  readonly parameter: string;
  readonly procedure: string | null;
  readonly kind: 'number' | 'code';
}

/** The values of each diagnostic, by its `key`. */
export interface DiagnosticValues {
  'unexpected-character': { readonly character: string; readonly codePoint: number };
  'unexpected-token': { readonly character: string };
  'unexpected-colon': NoValues;
  'unclosed-bracket': NoValues;
  'missing-value': NoValues;
  'bad-definition': NoValues;
  'missing-main': NoValues;
  'extra-main': NoValues;
  'duplicate-procedure': { readonly name: string };
  'duplicate-parameter': { readonly name: string };
  'unknown-procedure': { readonly name: string };
  'unknown-parameter': { readonly name: string };
  'wrong-arity': {
    readonly name: string;
    readonly expected: number;
    readonly given: number;
    /** The head of the definition, such as `a(X,T)`. */
    readonly head: string;
  };
  'type-mismatch': KindValues;
  'too-long': { readonly limit: number };
  'too-deep': { readonly limit: number };
  'unused-procedure': { readonly name: string };
  'unused-parameter': { readonly name: string };
  'uppercase-command': { readonly letter: string; readonly command: string };
  title: NoValues;
  'hoj-spacing': NoValues;
  'hoj-leading-minus': NoValues;
  'hoj-late-definition': NoValues;
  'hoj-code-never-run': { readonly parameter: string; readonly procedure: string | null };
}

/** The values of every message, by its `key`. */
export interface MessageValues extends DiagnosticValues {
  /** The note on the other place of a `type-mismatch`. */
  'other-use': KindValues;
}
