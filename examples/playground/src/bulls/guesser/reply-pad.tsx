import { CircleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, Segmented } from '../../shell/controls.js';
import { Pip } from '../parts/code.js';
import { useGameKeys } from '../parts/hooks.js';
import type { Guesser } from '../state/guesser.js';
import { marksOf } from '../words.js';

/** Takes the focus to the reply's button, so that Enter gives the reply. */
export function focusReply(): void {
  document.getElementById('reply')?.focus({ preventScroll: true });
}

/** A button for each place, which goes round from a miss to a cow and a bull. */
function Marks({ guesser }: { readonly guesser: Guesser }): JSX.Element {
  return (
    <p class="marks">
      {marksOf(guesser.round.places.padEnd(guesser.rules.length, '-')).map(({ name }, place) => (
        <Button
          key={place}
          aria-label={`Place ${place + 1}: ${name}`}
          onClick={() => {
            guesser.cycle(place);
          }}
        >
          <Pip kind={name} /> {name}
        </Button>
      ))}
    </p>
  );
}

interface ReplyPadProps {
  readonly guesser: Guesser;
  /** The guess that waits for a reply, once it is known. */
  readonly guess: string | null;
}

export function ReplyPad({ guesser, guess }: ReplyPadProps): JSX.Element {
  const { round } = guesser;
  const refusal = guesser.refusal.value;
  const counts = Object.fromEntries(
    Array.from({ length: guesser.rules.length + 1 }, (_, pegs) => [pegs, `${pegs}`]),
  );
  function submit(): void {
    guesser.submit(guess);
  }
  function cancel(): void {
    guesser.cancel();
  }
  useGameKeys(({ key }) => {
    if (/^\d$/.test(key)) guesser.type(Number(key));
    else if (key === 'Enter') submit();
    else if (key === 'Backspace') guesser.erase();
    else if (key === 'Escape') guesser.cancel();
    else return false;
    focusReply();
    return true;
  });
  return (
    <>
      <div role="status" class="message">
        {refusal !== null ? (
          <p class="refusal">
            <CircleAlert /> {refusal}
          </p>
        ) : (
          round.editing !== null && (
            <p>
              Changing reply {round.editing}.{' '}
              <Button class="link" onClick={cancel}>
                Cancel
              </Button>
            </p>
          )
        )}
      </div>
      <div class="reply-pad">
        {guesser.setup.places ? (
          <Marks guesser={guesser} />
        ) : (
          (['bulls', 'cows'] as const).map((kind) => (
            <div key={kind}>
              <span aria-hidden="true">
                <Pip kind={kind === 'bulls' ? 'bull' : 'cow'} /> {kind}
              </span>
              <Segmented<string>
                label={kind}
                options={counts}
                value={`${round[kind] ?? ''}`}
                onChange={(pegs) => {
                  guesser.change({ [kind]: Number(pegs) });
                }}
              />
            </div>
          ))
        )}
        <Button id="reply" class="primary" once onClick={submit}>
          {round.editing === null ? 'Reply' : 'Change it'}
        </Button>
      </div>
    </>
  );
}
