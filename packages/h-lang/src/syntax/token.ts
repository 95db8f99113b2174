import type { Span } from './tree.js';

/** What to colour a token as. */
export type TokenKind =
  | 'command'
  | 'procedure'
  | 'parameter'
  | 'number'
  | 'operator'
  | 'punctuation'
  | 'title'
  | 'invalid';

/** A token. White space lies between tokens. */
export interface Token extends Span {
  readonly kind: TokenKind;
  /** Its characters, with full-width ones made ASCII. */
  readonly text: string;
}
