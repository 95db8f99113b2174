import { parseProgram } from '@kit/h-lang';
import type { JSX } from 'preact';
import { colouredTokens } from './colours.js';

/** A program to read, in the editor's colours. */
export function Listing({ source }: { readonly source: string }): JSX.Element {
  const tokens = colouredTokens(parseProgram(source).tokens);
  return (
    <pre class="listing" tabIndex={source.length > 80 || /(\n.*){5}/.test(source) ? 0 : undefined}>
      {tokens.flatMap(({ kind, start, end }, index) => [
        source.slice(index > 0 ? tokens[index - 1].end : 0, start),
        <span key={start} class={`h-${kind}`}>
          {source.slice(start, end)}
        </span>,
      ])}
      {source.slice(tokens.at(-1)?.end)}
    </pre>
  );
}
