import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';

/** A row of large numbers, each under its name. */
export function Figures({ of }: { readonly of: Record<string, string | number> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
