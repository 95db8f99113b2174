import { signal, type ReadonlySignal } from '@preact/signals';

export interface Notice {
  /** A new notice replaces an older one on the same topic. */
  readonly topic: string;
  readonly text: string;
  /** Buttons by their captions. Each also dismisses the notice. */
  readonly actions?: Readonly<Record<string, () => unknown>>;
  /** The notice's subject: when this changes, the notice goes. */
  readonly until?: ReadonlySignal<unknown>;
}

export const notices = signal<readonly (Notice & { readonly unwatch?: () => void })[]>([]);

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

/** Runs an action that the player asked for, and tells them if it fails. Every button does so. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify({ topic: 'action', text: `That did not work. ${describeError(error)}` });
  }
}

/** What an action replaced stays among the earlier versions, so the offer need not stay for long. */
const OFFER_MS = 20_000;
export const offer = signal<{ readonly text: string; readonly takeBack: () => unknown }>();

let timer: ReturnType<typeof setTimeout> | undefined;

/** Names an action that replaced or deleted something, and offers to take back that one alone. */
export function offerTakeBack(text: string, takeBack: () => unknown): void {
  offer.value = { text, takeBack };
  clearTimeout(timer);
  timer = setTimeout(withdrawOffer, OFFER_MS);
}

export function withdrawOffer(): void {
  offer.value = undefined;
}
