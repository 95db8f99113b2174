import { parseProgram } from '@kit/h-lang';
import type { JSX } from 'preact';

/** Many thousand elements are slow to lay out, so the rest of a huge text is plain. */
const MAX_COLOURED = 1000;

/** A program to read, in the editor's colours. */
export function Listing({ source }: { readonly source: string }): JSX.Element {
  const tokens = parseProgram(source)
    .tokens.filter(({ kind }) => kind !== 'command')
    .slice(0, MAX_COLOURED);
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
