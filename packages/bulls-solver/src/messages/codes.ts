/** A code as it was typed, and what it was meant for. */
type Typed = { role: 'guess' | 'secret'; given: string };

function codeFault({ role, given }: Typed, fault: string): string {
  return `The ${role} ${given} ${fault}.`;
}

/** Rules, codes and lists that are refused. */
export const CODE_MESSAGES = {
  'code-too-long': (code: Typed) => codeFault(code, 'is too long'),
  'code-needs-spaces': (code: Typed) => codeFault(code, 'needs spaces between its symbols'),
  'code-unknown-symbol': (code: Typed & { place: number; symbols: readonly string[] }) =>
    codeFault(code, `has an unknown symbol in place ${code.place}; use ${code.symbols.join(' ')}`),
  'code-wrong-length': (code: Typed & { found: number; length: number }) =>
    codeFault(code, `has length ${code.found}; a code has ${code.length} symbols`),
  'code-repeats': (code: Typed & { symbol: string }) =>
    codeFault(code, `repeats ${code.symbol}, which these rules forbid`),
  'code-leading-zero': (code: Typed) =>
    codeFault(code, 'has a leading zero, which these rules forbid'),
  'code-not-listed': (code: Typed) => codeFault(code, 'is not in the list'),
  'code-ambiguous': (code: Typed & { words: readonly string[] }) =>
    codeFault(code, `could be ${code.words.join(' or ')}`),
  'symbol-malformed': ({ given }: { given: string }) =>
    `A symbol must be 1 to 32 characters without spaces or commas, not ${given}.`,
  'symbol-listed-twice': ({ given }: { given: string }) => `${given} is listed twice.`,
  'too-few-symbols': ({ length }: { length: number }) =>
    `Length ${length} needs ${length} symbols or more, or repeats.`,
  'too-many-codes': ({ count, limit }: { count: number; limit: number }) =>
    `These rules have ${count} codes; the limit is ${limit}.`,
  'list-empty': ({ name }: { name: string }) =>
    `${name} must be a list of codes, with at least one.`,
  'too-many-turns': ({ limit }: { limit: number }) => `A game has at most ${limit} turns.`,
  'already-won': () => 'The game is already won.',

  'unknown-symbol': ({ given, symbols }: { given: string; symbols: readonly string[] }) =>
    `${given} is not one of ${symbols.join(' ')}.`,
  'too-many-to-prove': ({ count, limit }: { count: number; limit: number }) =>
    `${count} secrets fit; a proof takes at most ${limit}. Start from a later position.`,

  'list-too-long': ({ limit }: { limit: number }) => `A list has at most ${limit} lines.`,
  'list-too-many-letters': ({ count, limit }: { count: number; limit: number }) =>
    `The list is written in ${count} different letters or syllables; the limit is ${limit}.`,
  'list-other-json': () => 'This JSON is not a plain list of words, as ["horse", "sheep"] is.',
  'list-several-codes': ({ given }: { given: string }) =>
    `${given} is not one code. Keep one to a line, or name the symbols if they are words.`,
  'list-stray-character': (line: { given: string; character: string; codePoint: number }) => {
    const hex = line.codePoint.toString(16).toUpperCase().padStart(4, '0');
    const isUndecoded = hex === 'FFFD';
    const fix = isUndecoded ? 'Save the list as UTF-8' : 'Take it out, or name the symbols';
    return `${line.given} has ${line.character} (U+${hex}). ${fix}.`;
  },
};
