import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';
import type { Kind } from '../kinds.js';
import { formatAmount } from '../numbers.js';
import type { Table } from './table.js';

const ONE_COLUMN = 6;

/** The chart's values at one tick, the largest first. */
export interface Reading {
  readonly tick: number;
  readonly values: readonly { kind: Kind; text: string }[];
  readonly isInLeftHalf: boolean;
}

export function valuesAt(
  [, ...lines]: Table,
  kinds: readonly Kind[],
  row: number,
): Reading['values'] {
  return kinds
    .map((kind, i) => {
      const amounts = lines.filter((_, line) => line % kinds.length === i).map((line) => line[row]);
      const texts = amounts.map((amount) =>
        amount === undefined || Number.isNaN(amount) ? '–' : formatAmount(kind, amount),
      );
      return { kind, own: amounts[0] ?? 0, text: texts.join(' vs ') };
    })
    .sort((a, b) => b.own - a.own);
}

export function inWords({ tick, values }: Reading): string {
  const amounts = values.map(({ kind, text }) => `${kind.title} ${text}`);
  return `Tick ${formatNumber(tick)}: ${amounts.join(', ')}`;
}

export function Readout({ tick, values, isInLeftHalf }: Reading): JSX.Element {
  return (
    <div
      class={isInLeftHalf ? 'readout right' : 'readout'}
      style={{ '--columns': values.length > ONE_COLUMN ? 2 : 1 }}
      aria-hidden="true"
    >
      <strong>Tick {formatNumber(tick)}</strong>
      {values.map(({ kind, text }) => (
        <span key={kind.name}>
          <span class="emoji">{kind.emoji}</span> {text}
        </span>
      ))}
    </div>
  );
}
