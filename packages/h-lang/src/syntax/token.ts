import type { Span } from './tree.js';

/** What to colour a token as. */
export type TokenKind =
  | 'command'
  | 'procedure'
  | 'parameter'
  | 'number'
  | 'operator'
  | 'punctuation'
  | 'comment'
  | 'title'
  | 'invalid';

/** A token. White space lies between tokens. */
export interface Token extends Span {
  readonly kind: TokenKind;
  /** Its characters. Outside comments, full-width ones are made ASCII. */
  readonly text: string;
}
