// Codes and replies as the page draws them, alone and in a sentence.
import { formatMessage, parseCode, parseReply, type Reply, type Rules } from '@kit/bulls-solver';
import type { Hint, Mark } from '@kit/bulls-solver/coach';
import type { JSX } from 'preact';
import { formatNumber } from '../../shell/words.js';
import { isColour, keyOf } from '../setup.js';
import { describeReply, marksOf } from '../words.js';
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
  /** The reply's mark for each place, under rules that give them. */
  readonly marks?: string;
  /** Small enough for a line of text. */
  readonly inline?: boolean;
}

export function Code({ code, rules, notes = [], marks = '', inline }: CodeProps): JSX.Element {
  const symbols = parseCode(code, rules);
  const names = marksOf(marks).map(({ name }) => name);
  const label = symbols.map((symbol, place) => (marks ? `${symbol} ${names[place]}` : symbol));
  return (
    <span
      class={inline ? 'code inline' : 'code'}
      role="img"
      aria-label={label.join(marks ? ', ' : ' ')}
    >
      {symbols.map((symbol, place) => (
        <span
          key={place}
          class="tile"
          data-mark={names.at(place)}
          data-note={noteOn(notes, symbol, place + 1)}
        >
          <Face symbol={symbol} />
        </span>
      ))}
    </span>
  );
}

export function Pip({ kind }: { readonly kind: 'bull' | 'cow' | 'miss' }): JSX.Element {
  return <span class={`pip ${kind}`} />;
}

/** A reply, as discs for bulls and rings for cows, and in words. */
export function Score({ reply, length }: { reply: Reply; length: number }): JSX.Element {
  const { bulls, cows, places } = reply;
  const marks = marksOf(places ?? ('g'.repeat(bulls) + 'y'.repeat(cows)).padEnd(length, '-'));
  return (
    <span class="score">
      <span class="pips">
        {marks.map(({ name }, place) => (
          <Pip key={place} kind={name} />
        ))}
      </span>
      {describeReply({ bulls, cows })}
    </span>
  );
}

type Message = Pick<Hint, 'key' | 'values' | 'text'>;

/** The values of the coach's messages that are codes, and those that are replies. */
const CODES = ['guess', 'best', 'rival', 'earlier'];
const REPLIES = ['needed', 'given'];
const FENCE = '|';

/** Puts replies in words, and fences codes off so that none is taken for a count. */
function dress({ key, values, text }: Message, rules: Rules): Message {
  const dressed = Object.entries<unknown>(values).map(([name, value]) => {
    if (name === 'cause') return [name, dress(value as Message, rules)];
    if (CODES.includes(name)) return [name, FENCE + String(value) + FENCE];
    if (REPLIES.includes(name))
      return [name, `“${describeReply(parseReply(String(value), rules))}”`];
    return [name, value];
  });
  return { key, text, values: Object.fromEntries(dressed) as Message['values'] };
}

/** A hint, a reason or a remark, with its codes, replies and counts written as the page writes them. */
export function Prose({ message, rules }: { message: Message; rules: Rules }): JSX.Element {
  const pieces = formatMessage(dress(message, rules)).split(FENCE);
  return (
    <>
      {pieces.map((piece, index) =>
        index % 2 ? (
          <Code key={index} code={piece} rules={rules} inline />
        ) : (
          piece.replace(/\d{4,}/g, (digits) => formatNumber(Number(digits)))
        ),
      )}
    </>
  );
}
