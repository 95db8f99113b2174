// Small pieces that several panels show.
import type { JSX } from 'preact';

/** With a `label` it stands alone. Without, it only adorns the text beside it. */
export function Emoji({
  emoji,
  label,
}: {
  readonly emoji: string;
  readonly label?: string;
}): JSX.Element {
  return (
    <span class="emoji" role="img" aria-label={label} aria-hidden={!label}>
      {emoji}
    </span>
  );
}

export function Figures(figures: Readonly<Record<string, string>>): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
