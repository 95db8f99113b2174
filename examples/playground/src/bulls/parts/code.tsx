import { parseCode, type Reply, type Rules } from '@kit/bulls-solver';
import type { Mark } from '@kit/bulls-solver/coach';
import type { JSX } from 'preact';
import { isColour, keyOf } from '../setup.js';
import { describeReply } from '../words.js';
import './code.css';

/** A digit, or a coloured peg with its letter. */
export function Face({ symbol }: { readonly symbol: string }): JSX.Element {
  return <span class={isColour(symbol) ? `face peg ${symbol}` : 'face'}>{keyOf(symbol)}</span>;
}

/** What the notes say of a symbol, in a place if one is given. */
export function noteOn(
  notes: readonly Mark[],
  symbol: string,
  place?: number,
): 'out' | 'in' | 'at' | undefined {
  const own = notes.filter((mark) => mark.symbol === symbol);
  const has = (kind: Mark['kind']): boolean => own.some((mark) => mark.kind === kind);
  if (has('out')) return 'out';
  if (own.some((mark) => mark.kind === 'at' && mark.place === place)) return 'at';
  return has('in') || has('at') ? 'in' : undefined;
}

interface CodeProps {
  readonly code: string;
  readonly rules: Rules;
  readonly notes?: readonly Mark[];
  /** Small enough for a line of text. */
  readonly inline?: boolean;
}

export function Code({ code, rules, notes = [], inline }: CodeProps): JSX.Element {
  const symbols = parseCode(code, rules);
  return (
    <span class={inline ? 'code inline' : 'code'} role="img" aria-label={symbols.join(' ')}>
      {symbols.map((symbol, place) => (
        <span key={place} class="tile" data-note={noteOn(notes, symbol, place + 1)}>
          <Face symbol={symbol} />
        </span>
      ))}
    </span>
  );
}

export function Pip({ kind }: { readonly kind: 'bull' | 'cow' | 'miss' }): JSX.Element {
  return <span class={`pip ${kind}`} />;
}

interface ScoreProps {
  readonly reply: Reply;
  readonly length: number;
}

/** A reply, as discs for bulls and rings for cows, and in words. */
export function Score({ reply, length }: ScoreProps): JSX.Element {
  const { bulls, cows } = reply;
  return (
    <span class="score">
      <span class="pips">
        {Array.from({ length }, (_, pip) => (
          <Pip key={pip} kind={pip < bulls ? 'bull' : pip < bulls + cows ? 'cow' : 'miss'} />
        ))}
      </span>
      {describeReply(reply)}
    </span>
  );
}
