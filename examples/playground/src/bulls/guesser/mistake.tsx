import { BullsError, formatReply, score, type Suspect } from '@kit/bulls-solver';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keyOf, spellCode } from '../setup.js';
import type { Guesser } from '../state/guesser.js';
import { describeReply } from '../words.js';

type Correction = Pick<Suspect, 'turn' | 'reply'>;

interface Finding {
  readonly text: string;
  readonly corrections: readonly Correction[];
}

function suspect(suspects: readonly Suspect[]): Finding {
  const text =
    suspects.length === 0
      ? 'At least two replies are wrong.'
      : suspects.length === 1
        ? 'If only one reply is wrong, this is the mend:'
        : 'Any one of these would mend it, the likeliest first:';
  return { text, corrections: suspects.toSorted((a, b) => b.remaining - a.remaining) };
}

/** With the secret told, the wrong replies are known for certain. */
function convict({ position: { rules, history } }: Guesser, secret: string): Finding {
  try {
    const corrections = history.flatMap(({ guess, reply: given }, index) => {
      const reply = score(spellCode(secret, rules), guess, rules);
      return formatReply(reply) === formatReply(given) ? [] : { turn: index + 1, reply };
    });
    return { text: 'For that secret:', corrections };
  } catch (error) {
    if (!(error instanceof BullsError)) throw error;
    return { text: error.message, corrections: [] };
  }
}

interface MistakeProps {
  readonly guesser: Guesser;
  readonly suspects: readonly Suspect[];
}

/** Points at the replies that may be wrong, when no secret fits. */
export function Mistake({ guesser, suspects }: MistakeProps): JSX.Element {
  const { rules, history } = guesser.position;
  const [secret, setSecret] = useState('');
  const isTold = secret.trim().length >= rules.length;
  const { text, corrections } = isTold ? convict(guesser, secret) : suspect(suspects);
  return (
    <div class="callout mistake">
      <p role="status">
        <strong>No code fits those replies.</strong> {text}
      </p>
      <ul aria-label="Corrections">
        {corrections.map(({ turn, reply }) => (
          <li key={`${turn} ${formatReply(reply)}`}>
            <button
              type="button"
              onClick={() => {
                guesser.correct(turn, reply);
              }}
            >
              <span>
                Reply {turn}: {describeReply(history[turn - 1].reply)} →{' '}
                <strong>{describeReply(reply)}</strong>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <label>
        Or tell me your secret
        <input
          type="text"
          inputMode={guesser.setup.kind === 'digits' ? 'numeric' : 'text'}
          autocomplete="off"
          maxLength={60}
          placeholder={rules.symbols
            .slice(1, rules.length + 1)
            .map(keyOf)
            .join('')}
          value={secret}
          onInput={({ currentTarget }) => {
            setSecret(currentTarget.value);
          }}
        />
      </label>
    </div>
  );
}
