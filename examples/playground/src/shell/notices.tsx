import { signal, type ReadonlySignal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from './controls.js';

export interface Notice {
  /** A new notice replaces an older one on the same topic. */
  readonly topic: string;
  readonly text: string;
  /** Buttons by their captions. Each also dismisses the notice. */
  readonly actions?: Readonly<Record<string, () => unknown>>;
  /** The notice's subject: when this changes, the notice goes. */
  readonly until?: ReadonlySignal<unknown>;
}

const notices = signal<readonly (Notice & { readonly unwatch?: () => void })[]>([]);

/** Shows a problem at the top of the page. */
export function notify(notice: Notice): void {
  const { topic, until } = notice;
  dismiss(topic);
  const subject = until?.peek();
  const unwatch = until?.subscribe((value) => {
    if (value !== subject) dismiss(topic);
  });
  notices.value = [...notices.peek(), { ...notice, unwatch }];
}

export function dismiss(topic: string): void {
  const shown = notices.peek().find((notice) => notice.topic === topic);
  if (!shown) return;
  shown.unwatch?.();
  notices.value = notices.peek().filter((notice) => notice !== shown);
}

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs an action that the player asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify({ topic: 'action', text: `That did not work. ${describeError(error)}` });
  }
}

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {notices.value.map(({ topic, text, actions }) => (
        <div class="notice" role="alert" key={topic}>
          <p>{text}</p>
          <div class="row">
            {Object.entries({ ...actions, Dismiss: () => undefined }).map(([caption, action]) => (
              <Button
                key={caption}
                once
                onClick={() => {
                  dismiss(topic);
                  return attempt(action);
                }}
              >
                {caption}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** What an action replaced stays among the earlier versions, so the offer need not stay for long. */
const OFFER_MS = 20_000;
const offer = signal<{ readonly text: string; readonly takeBack: () => unknown }>();

/** Names an action that replaced or deleted something, and offers to take back that one alone. */
export function offerTakeBack(text: string, takeBack: () => unknown): void {
  offer.value = { text, takeBack };
}

function withdrawOffer(): void {
  offer.value = undefined;
}

export function TakeBack(): JSX.Element {
  const shown = offer.value;
  useEffect(() => {
    const timer = setTimeout(withdrawOffer, OFFER_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [shown]);
  function takeBack(): void {
    withdrawOffer();
    if (shown) void attempt(shown.takeBack);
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
