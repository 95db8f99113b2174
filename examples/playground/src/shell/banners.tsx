import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from './controls.js';
import { dismiss, notices, offer, withdrawOffer } from './notices.js';

/** The notices on `topics`, or else all. */
export function Notices({ topics }: { readonly topics?: readonly string[] }): JSX.Element {
  const answer = (topic: string, action?: () => unknown) => (): unknown => {
    dismiss(topic);
    return action?.();
  };
  const shown = notices.value.filter(({ topic }) => topics?.includes(topic) ?? true);
  return (
    <div class="notices">
      {shown.map(({ topic, text, actions }) => (
        <div class="notice" role="alert" key={topic}>
          <p>{text}</p>
          <div class="row">
            {Object.entries({ ...actions, Dismiss: undefined }).map(([caption, action]) => (
              <Button key={caption} once onClick={answer(topic, action)}>
                {caption}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function TakeBack(): JSX.Element {
  const shown = offer.value;
  function takeBack(): unknown {
    withdrawOffer();
    return shown?.takeBack();
  }
  return (
    <div class="take-back" aria-live="polite">
      {shown && (
        <div class="row">
          <p>{shown.text}</p>
          <Button once onClick={takeBack}>
            Take back
          </Button>
          <Button icon={X} label="Put this notice away" class="plain" onClick={withdrawOffer} />
        </div>
      )}
    </div>
  );
}
