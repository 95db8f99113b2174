import { Star } from 'lucide-preact';
import type { JSX } from 'preact';

export function Stars({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= count ? 'won' : undefined} />
      ))}
    </span>
  );
}
