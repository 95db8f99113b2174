// Small pieces that several panels and dialogs show.
import { parseProgram } from '@kit/h-lang';
import { CircleX, Star, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';

const MAX_WARNINGS = 3;

export function Warnings({ texts }: { readonly texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.slice(0, MAX_WARNINGS).map((text) => (
        <p class="aside warning" key={text}>
          <TriangleAlert /> {text}
        </p>
      ))}
    </>
  );
}

export function Refusal({ text }: { readonly text: string }): JSX.Element {
  return (
    <p class="aside error" role="alert">
      <CircleX /> {text}
    </p>
  );
}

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

export function Stars({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= count ? 'won' : undefined} />
      ))}
    </span>
  );
}
