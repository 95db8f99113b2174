import { formatReply, type Reply, type Rules, type Split } from '@kit/bulls-solver';

import type { JSX } from 'preact';
import { Code } from '../parts/code.js';
import { describeReply, formatNumber } from '../words.js';
import './chart.css';

/** With more bars, or longer counts, the counts would run into each other on a phone. */
const ROOM_FOR_COUNTS = { bars: 14, count: 9999 };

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

/** The candidates behind each reply, for the guess that was played and for a better one. */
export function SplitChart({ name, split, better, given, rules }: ChartProps): JSX.Element {
  const others = (better?.parts ?? []).filter(({ reply }) => sizeOf(split, reply) === 0);
  const replies = [...split.parts, ...others]
    .map(({ reply }) => reply)
    .sort((a, b) => a.bulls - b.bulls || a.cows - b.cows);
  const tallest = Math.max(split.worstRemaining, better?.worstRemaining ?? 0);
  const isCrowded = replies.length > ROOM_FOR_COUNTS.bars || tallest > ROOM_FOR_COUNTS.count;
  const heightOf = (size: number): string => (size ? `max(2px, ${(100 * size) / tallest}%)` : '0');
  const describe = (reply: Reply): string =>
    `${describeReply(reply)}: ${sizeOf(split, reply)}${better ? ` (best move: ${sizeOf(better, reply)})` : ''}`;
  return (
    <figure class="split">
      <div
        class="chart"
        role="img"
        aria-label={`Candidates for each reply. ${replies.map(describe).join('; ')}.`}
      >
        <div class="column axis">
          <span class="bars" />
          <span class="tick">
            bulls
            <br />
            cows
          </span>
        </div>
        {replies.map((reply) => {
          const isGiven = given !== undefined && formatReply(reply) === formatReply(given);
          const size = sizeOf(split, reply);
          return (
            <div
              key={formatReply(reply)}
              class={isGiven ? 'column given' : 'column'}
              title={describe(reply)}
            >
              <span class="bars">
                <span class="bar" style={{ height: heightOf(size) }}>
                  {size > 0 && (isGiven || !isCrowded) && <span>{size}</span>}
                </span>
                {better && (
                  <span class="bar best" style={{ height: heightOf(sizeOf(better, reply)) }} />
                )}
              </span>
              <span class="tick">
                {reply.bulls}
                <br />
                {reply.cows}
              </span>
            </div>
          );
        })}
      </div>
      <figcaption>
        <Series name={name} split={split} rules={rules} />
        {better && <Series name="Best move" split={better} rules={rules} isBest />}
      </figcaption>
    </figure>
  );
}

interface SeriesProps {
  readonly name: string;
  readonly split: Split;
  readonly rules: Rules;
  readonly isBest?: boolean;
}

function Series({ name, split, rules, isBest }: SeriesProps): JSX.Element {
  return (
    <p class="row">
      <span class={isBest ? 'bar best' : 'bar'} />
      <strong>{name}</strong>
      <Code code={split.guess} rules={rules} inline />
      <span class="muted">
        leaves {formatNumber(split.expectedRemaining, 1)} on average,{' '}
        {formatNumber(split.worstRemaining)} at worst
      </span>
    </p>
  );
}
