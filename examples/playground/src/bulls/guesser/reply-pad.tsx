import type { JSX } from 'preact';
import { Button, Segmented } from '../../shell/controls.js';
import { Pip } from '../parts/code.js';
import { Refusal } from '../parts/fields.js';
import { useGameKeys } from '../parts/hooks.js';
import type { Guesser } from '../state/guesser.js';
import { marksOf } from '../words.js';

/** Takes the focus to the reply's button, so that Enter gives the reply. */
export function focusReply(): void {
  document.getElementById('reply')?.focus({ preventScroll: true });
}

/** `guess` is the one that waits for a reply, once it is known. */
export function ReplyPad({
  guesser,
  guess,
}: {
  guesser: Guesser;
  guess?: string | null;
}): JSX.Element {
  const { round, rules, setup } = guesser;
  const refusal = guesser.refusal.value;
  const submit = guesser.submit.bind(guesser, guess ?? null);
  useGameKeys(({ key }) => {
    if (/^\d$/.test(key)) guesser.type(Number(key));
    else if (key === 'Enter') submit();
    else if (key === 'Backspace') guesser.erase();
    else if (key === 'Escape') guesser.cancel();
    else return false;
    focusReply();
    return true;
  });
  const options = Object.fromEntries(
    Array.from({ length: rules.length + 1 }, (_, pegs) => [pegs, `${pegs}`]),
  );
  const counts = (['bulls', 'cows'] as const).map((kind) => (
    <div key={kind}>
      <span aria-hidden="true">
        <Pip kind={kind === 'bulls' ? 'bull' : 'cow'} /> {kind}
      </span>
      <Segmented<string>
        label={kind}
        options={options}
        value={`${round[kind] ?? ''}`}
        onChange={(pegs) => {
          guesser.change({ [kind]: Number(pegs) });
        }}
      />
    </div>
  ));
  // Each goes round from a miss to a cow and a bull.
  const marks = marksOf(round.places.padEnd(rules.length, '-')).map(({ name }, place) => (
    <Button
      key={place}
      aria-label={`Place ${place + 1}: ${name}`}
      onClick={guesser.cycle.bind(guesser, place)}
    >
      <Pip kind={name} /> {name}
    </Button>
  ));
  return (
    <>
      <div role="status" class="message">
        {refusal !== null && <Refusal text={refusal} />}
        {refusal === null && round.editing !== null && (
          <p>
            Changing reply {round.editing}.{' '}
            <Button class="link" onClick={guesser.cancel.bind(guesser)}>
              Cancel
            </Button>
          </p>
        )}
      </div>
      <div class="reply-pad">
        {setup.places ? <p class="marks">{marks}</p> : counts}
        <Button id="reply" class="primary" once onClick={submit}>
          {round.editing === null ? 'Reply' : 'Change it'}
        </Button>
      </div>
    </>
  );
}
