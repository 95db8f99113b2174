import { formatMessage, parseReply, type Rules } from '@kit/bulls-solver';
import type { Hint } from '@kit/bulls-solver/coach';
import type { JSX } from 'preact';
import { formatNumber } from '../../shell/numbers.js';
import { describeReply } from '../words.js';
import { Code } from './code.js';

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

interface ProseProps {
  readonly message: Message;
  readonly rules: Rules;
}

/** A hint, a reason or a remark, with its codes, replies and counts written as the page writes them. */
export function Prose({ message, rules }: ProseProps): JSX.Element {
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
