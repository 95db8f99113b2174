import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from './dialog.js';

interface Question {
  readonly title: string;
  readonly body: ComponentChildren;
  /** The captions of the two buttons. Escape and Close mean no. */
  readonly yes: string;
  readonly no: string;
}

const asked = signal<Question & { readonly answer: (isYes: boolean) => void }>();

/**
 * Asks in a dialog. The page can change while it is open, so take hold of the subject before the
 * call, and act on that. A newer question answers an open one with no.
 */
export function ask(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    asked.value = {
      ...question,
      answer(isYes) {
        asked.value = undefined;
        resolve(isYes);
      },
    };
  });
}

export function OpenQuestion(): JSX.Element | null {
  if (!asked.value) return null;
  const { title, body, yes, no, answer } = asked.value;
  const answering = (isYes: boolean) => (): void => {
    answer(isYes);
  };
  return (
    <Dialog title={title} onClose={answering(false)}>
      <div class="stack">
        {typeof body === 'string' ? <p>{body}</p> : body}
        <div class="row">
          <button type="button" class="primary" onClick={answering(true)}>
            {yes}
          </button>
          <button type="button" onClick={answering(false)}>
            {no}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
