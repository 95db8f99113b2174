import { parseProgram } from '@kit/h-lang';
import type { JSX } from 'preact';

/** A program to read, in the editor's colours. */
export function Listing({ source }: { readonly source: string }): JSX.Element {
  const { tokens } = parseProgram(source);
  return (
    <pre class="listing" tabIndex={source.length > 80 || /(\n.*){5}/.test(source) ? 0 : undefined}>
      {tokens.map(({ kind, start, end }, index) => (
        <span key={start} class={`h-${kind}`}>
          {source.slice(index > 0 ? tokens[index - 1].end : 0, end)}
        </span>
      ))}
    </pre>
  );
}
