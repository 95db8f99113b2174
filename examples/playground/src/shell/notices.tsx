import { signal } from '@preact/signals';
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
}

const notices = signal<readonly Notice[]>([]);

/** Shows a problem at the top of the page. */
export function notify(notice: Notice): void {
  dismiss(notice.topic);
  notices.value = [...notices.peek(), notice];
}

export function dismiss(topic: string): void {
  notices.value = notices.peek().filter((notice) => notice.topic !== topic);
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
