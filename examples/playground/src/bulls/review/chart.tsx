import { formatReply, type Reply, type Rules, type Split } from '@kit/bulls-solver';
import type { JSX } from 'preact';
import { count, formatNumber } from '../../shell/words.js';
import { Code } from '../parts/code.js';
import { describeReply } from '../words.js';
import './chart.css';

/** Counts give at most 27 replies, but marks for each place give hundreds. */
const MAX_ROWS = 27;

function sizeOf({ parts }: Split, reply: Reply): number {
  return parts.find((part) => formatReply(part.reply) === formatReply(reply))?.count ?? 0;
}

interface ChartProps {
  /** Whose guess it is, for the legend. */
  readonly name: string;
  readonly split: Split;
  readonly better?: Split;
  /** The reply that came. */
  readonly given?: Reply;
  readonly rules: Rules;
}

/**
 * The candidates behind each reply, for the guess that was played and for a better one. The bars lie
 * in rows, which leaves room for every label on a phone.
 */
export function SplitChart({ name, split, better, given, rules }: ChartProps): JSX.Element {
  const others = (better?.parts ?? []).filter(({ reply }) => sizeOf(split, reply) === 0);
  const all = [...split.parts, ...others].sort((a, b) => b.count - a.count);
  const isGiven = (reply: Reply): boolean =>
    given !== undefined && formatReply(reply) === formatReply(given);
  const replies = all
    .map(({ reply }) => reply)
    .filter((reply, rank) => rank < MAX_ROWS || isGiven(reply))
    .sort((a, b) => a.bulls - b.bulls || a.cows - b.cows);
  const longest = Math.max(split.worstRemaining, better?.worstRemaining ?? 0);
  const countOf = (of: Split, reply: Reply): string => formatNumber(sizeOf(of, reply));
  const widthOf = (size: number): string => (size ? `max(2px, ${(100 * size) / longest}%)` : '0');
  const describe = (reply: Reply): string =>
    `${describeReply(reply)}: ${countOf(split, reply)}${better ? ` (best move: ${countOf(better, reply)})` : ''}`;
  const legend = (whose: string, of: Split, look: string): JSX.Element => (
    <p class="row">
      <span class={look} />
      <strong>{whose}</strong>
      <Code code={of.guess} rules={rules} inline />
      <span class="muted">
        leaves {formatNumber(of.expectedRemaining, 1)} on average, {formatNumber(of.worstRemaining)}{' '}
        at worst
      </span>
    </p>
  );
  return (
    <figure class="split">
      <div
        class="chart"
        role="img"
        aria-label={`Candidates for each reply. ${replies.map(describe).join('; ')}.`}
      >
        {replies.map((reply) => (
          <div
            key={formatReply(reply)}
            class={isGiven(reply) ? 'given' : undefined}
            title={describe(reply)}
          >
            <span>{describeReply(reply)}</span>
            <span class="size">{countOf(split, reply)}</span>
            <span class="size best">{better && countOf(better, reply)}</span>
            <span class="bars">
              <span class="bar" style={{ width: widthOf(sizeOf(split, reply)) }} />
              {better && (
                <span class="bar best" style={{ width: widthOf(sizeOf(better, reply)) }} />
              )}
            </span>
          </div>
        ))}
      </div>
      <figcaption>
        {all.length > replies.length && (
          <p class="muted">
            {count(all.length - replies.length, 'rarer reply', 'rarer replies')} not shown.
          </p>
        )}
        {legend(name, split, 'bar')}
        {better && legend('Best move', better, 'bar best')}
      </figcaption>
    </figure>
  );
}
