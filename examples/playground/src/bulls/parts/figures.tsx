import type { JSX } from 'preact';

/** A row of large numbers, each under its name. */
export function Figures({ of }: { readonly of: Record<string, string | number> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
