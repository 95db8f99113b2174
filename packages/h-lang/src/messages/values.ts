// Every message's key, with the values that fill it in. Values are plain data and hold no English.

/** The values of each diagnostic, by its `key`. */
export interface DiagnosticValues {
  'unexpected-character': { readonly character: string; readonly codePoint: number };
  'unexpected-token': { readonly character: string };
  /** The start of a comment in another language, such as `;` or a C block's. */
  'foreign-comment': { readonly character: string };
  'dashes-comment': Record<string, never>;
  'unexpected-colon': Record<string, never>;
  'unclosed-bracket': Record<string, never>;
  'missing-value': Record<string, never>;
  'bad-definition': { readonly commands: readonly string[] };
  'missing-main': Record<string, never>;
  /** `main` is the end of a definition, which was found to work on a line of its own. */
  'joined-main': { readonly main: string };
  'extra-main': Record<string, never>;
  'duplicate-procedure': { readonly name: string };
  'duplicate-parameter': { readonly name: string };
  /** `example` is some code made of the host's commands. */
  'unknown-procedure': { readonly name: string; readonly example: string };
  'unknown-parameter': { readonly name: string };
  'wrong-arity': {
    readonly name: string;
    readonly expected: number;
    readonly given: number;
    /** The head of the definition, such as `a(X,T)`. */
    readonly head: string;
  };
  /** `kind` is what it holds at this place. `procedure` is null on the main line. */
  'type-mismatch': {
    readonly parameter: string;
    readonly procedure: string | null;
    readonly kind: 'number' | 'code';
  };
  'too-long': { readonly limit: number };
  'too-deep': { readonly limit: number };
  'unused-procedure': { readonly name: string };
  'unused-parameter': { readonly name: string };
  'uppercase-command': { readonly letter: string; readonly command: string };
  title: Record<string, never>;
  'hoj-spacing': Record<string, never>;
  'hoj-comment': Record<string, never>;
  'hoj-breakpoint-mark': Record<string, never>;
  'hoj-fence': Record<string, never>;
  'hoj-empty-brackets': { readonly name: string };
  'hoj-long-line': { readonly length: number; readonly limit: number };
  'hoj-many-lines': { readonly limit: number };
  'hoj-untyped-parameter': { readonly parameter: string; readonly procedure: string };
  'hoj-leading-minus': Record<string, never>;
  'hoj-late-definition': Record<string, never>;
  'hoj-code-never-run': { readonly parameter: string; readonly procedure: string };
}

/** The values of every message, by its `key`. */
export interface MessageValues extends DiagnosticValues {
  /** The note on the other place of a `type-mismatch`. */
  'other-use': DiagnosticValues['type-mismatch'];

  // The words with which `formatDiagnostics` starts its lines.
  'label-error': Record<string, never>;
  'label-warning': Record<string, never>;
  'label-note': Record<string, never>;
  'label-mend': Record<string, never>;

  // The errors whose code is `invalid-argument`. A `name` is that of an argument or an option.
  'expected-object': { readonly name: string };
  'expected-count': { readonly name: string };
  'expected-choice': { readonly name: string; readonly choices: readonly (string | boolean)[] };
  'unknown-option': { readonly name: string; readonly choices: readonly string[] };
  'too-large': { readonly name: string; readonly limit: number };
  'too-small': { readonly name: string; readonly limit: number };
  'expected-source': Record<string, never>;
  'expected-tree': Record<string, never>;
  'expected-diagnostics': Record<string, never>;
  'expected-message': Record<string, never>;
  'expected-spans': Record<string, never>;
  'expected-buffer': Record<string, never>;
  'expected-limits': Record<string, never>;
  'expected-commands': Record<string, never>;
  'hoj-commands': { readonly commands: string };
  'expected-run': Record<string, never>;
  'newer-run': { readonly version: number };
  /** `part` is a field of the `SavedRun`. */
  'damaged-run': { readonly part: string };
  'other-commands': { readonly commands: string; readonly expected: string };
}
