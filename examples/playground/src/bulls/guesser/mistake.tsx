// Finds the wrong replies, when no secret fits them all.
import { BullsError, formatReply, score, type Position, type Suspect } from '@kit/bulls-solver';
import type { JSX } from 'preact';
import { bind, Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { useAnswer } from '../coach/client.js';
import { SecretInput } from '../parts/fields.js';
import { spellCode } from '../setup.js';
import type { Correction, Guesser } from '../state/guesser.js';
import { describeReply } from '../words.js';

const MAX_OFFERS = 3;

export interface Diagnosis {
  readonly text: string;
  /** The ways out. Each corrects every reply that it must. */
  readonly offers: readonly (readonly Correction[])[];
  /** The turns to point at: only those that the replies or the secret single out. */
  readonly flagged: readonly number[];
}

/** Goes by the player's secret once that is typed, and until then by the replies. */
export function diagnose({ position, told }: Guesser, suspects: readonly Suspect[]): Diagnosis {
  if (told.value.trim().length >= position.rules.length) return bySecret(position, told.value);
  const turns = [...new Set(suspects.map(({ turn }) => turn))];
  const likeliest = suspects.toSorted((a, b) => b.remaining - a.remaining).slice(0, MAX_OFFERS);
  return {
    text: turns.length === 0 ? 'At least two replies are wrong.' : 'Or try a likely fix:',
    offers: likeliest.map((suspect) => [suspect]),
    flagged: turns.length === 1 ? turns : [],
  };
}

function bySecret({ rules, history }: Position, secret: string): Diagnosis {
  try {
    const corrections = history.flatMap(({ guess, reply: given }, index) => {
      const reply = score(spellCode(secret, rules), guess, rules);
      return formatReply(reply) === formatReply(given) ? [] : { turn: index + 1, reply };
    });
    const text = `For that secret, press to fix ${corrections.length > 1 ? 'them all' : 'it'}:`;
    return { text, offers: [corrections], flagged: corrections.map(({ turn }) => turn) };
  } catch (error) {
    if (!(error instanceof BullsError)) throw error;
    return { text: error.message, offers: [], flagged: [] };
  }
}

export function Mistake({ guesser, text, offers }: Diagnosis & { guesser: Guesser }): JSX.Element {
  const { position, setup, told } = guesser;
  const { history } = position;
  // A secret that the rules allow leaves no doubt about the rules.
  const isInDoubt = told.value === '' || offers.length === 0;
  const otherRules = useAnswer(isInDoubt && ((coach) => coach.findOtherRules(position)), [history]);

  const take = (corrections: readonly Correction[]) => (): void => {
    guesser.correct(corrections);
    reveal('#reply', { focus: true });
  };

  return (
    <div class="callout mistake" role="group" aria-labelledby="no-fit" tabIndex={0}>
      <strong id="no-fit">No code fits those replies.</strong>
      <label>
        Tell me your secret, and I will find the mistake
        <SecretInput setup={setup} {...bind(told)} />
      </label>
      <p role="status">{text}</p>
      {offers.map((corrections) => (
        <Button key={JSON.stringify(corrections)} once onClick={take(corrections)}>
          {corrections.map(({ turn, reply }) => (
            <span key={turn}>
              Reply {turn}: {describeReply(history[turn - 1].reply)} →{' '}
              <strong>{describeReply(reply)}</strong>
            </span>
          ))}
        </Button>
      ))}
      {otherRules?.map(({ key, text: cause }) => (
        <p key={key} class="muted">
          Or do we play by different rules? {cause}
        </p>
      ))}
    </div>
  );
}
