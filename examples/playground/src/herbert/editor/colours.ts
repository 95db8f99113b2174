import type { Token } from '@kit/h-lang';

/** A line of many thousand elements makes typing lag, so the rest of a huge text is plain. */
const MAX_COLOURED = 1000;

/** The tokens that get a colour. Commands keep that of the text. */
export function colouredTokens(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ kind }) => kind !== 'command').slice(0, MAX_COLOURED);
}
