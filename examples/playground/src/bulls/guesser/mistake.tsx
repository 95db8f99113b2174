import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { useAnswer } from '../coach/client.js';
import { SecretInput } from '../parts/fields.js';
import type { Guesser, Correction } from '../state/guesser.js';
import { describeReply } from '../words.js';
import type { Diagnosis } from './diagnosis.js';

interface MistakeProps {
  readonly guesser: Guesser;
  readonly diagnosis: Diagnosis;
}

/** Helps to find the wrong replies, when no secret fits. */
export function Mistake({ guesser, diagnosis: { text, offers } }: MistakeProps): JSX.Element {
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
        <SecretInput setup={setup} value={told.value} onInput={(secret) => (told.value = secret)} />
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
