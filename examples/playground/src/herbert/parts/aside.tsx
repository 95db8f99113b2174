import { CircleX, TriangleAlert } from 'lucide-preact';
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
