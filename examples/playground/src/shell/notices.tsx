import { signal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';

export interface NoticeAction {
  readonly label: string;
  readonly run: () => void;
}

export interface Notice {
  /** A new notice replaces an older one on the same topic. */
  readonly topic: string;
  readonly text: string;
  /** A notice with actions stays until one of them dismisses it. */
  readonly actions?: readonly NoticeAction[];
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

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {notices.value.map(({ topic, text, actions }) => (
        <div class="notice" role="alert" key={topic}>
          <p>{text}</p>
          <div class="row">
            {(
              actions ?? [
                {
                  label: 'Dismiss',
                  run: () => {
                    dismiss(topic);
                  },
                },
              ]
            ).map(({ label, run }) => (
              <button type="button" key={label} onClick={run}>
                {label}
              </button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
