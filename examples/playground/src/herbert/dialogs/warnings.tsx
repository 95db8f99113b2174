import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';

const MAX_SHOWN = 3;

export function Warnings({ texts }: { readonly texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.slice(0, MAX_SHOWN).map((text) => (
        <p class="aside warning" key={text}>
          <TriangleAlert /> {text}
        </p>
      ))}
    </>
  );
}
