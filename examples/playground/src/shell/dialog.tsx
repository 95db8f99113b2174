import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Notices, TakeBack } from './banners.js';
import { Button } from './controls.js';
import { dismiss } from './notices.js';

const opened = signal<JSX.Element>();
const modals = signal(0);

/** Gives the function that opens a dialog, in place of any other. */
export function opener(dialog: JSX.Element): () => void {
  return () => (opened.value = dialog);
}

export function closeDialog(): void {
  opened.value = undefined;
}

/** Gives the handler that closes the dialog and then acts. */
export function closing(action: () => unknown): () => unknown {
  return () => {
    closeDialog();
    return action();
  };
}

/** The open dialog. It makes the page behind it inert, so it takes over the take-back notice. */
export function Overlay(): JSX.Element {
  return (
    <>
      {opened.value}
      {modals.value === 0 && <TakeBack />}
    </>
  );
}

export function isDialogOpen(): boolean {
  return modals.peek() > 0;
}

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** For a dialog that its page draws itself, without `opener`. */
  readonly onClose?: () => void;
  readonly wide?: boolean;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, children, onClose = closeDialog, wide }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    // The dialog shows what fails within it, so an older failure is put away.
    for (const topic of ['action', 'file']) dismiss(topic);
    dialog?.showModal();
    modals.value++;
    return () => {
      modals.value--;
      // Closing before removal returns the focus to where it was.
      dialog?.close();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={wide ? 'wide' : undefined}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file input's cancel event bubbles up to here too.
        if (event.target === ref.current) onClose();
      }}
    >
      <header class="row spread">
        <h2 id={heading}>{title}</h2>
        <Button icon={X} label="Close" class="plain" onClick={onClose} />
      </header>
      <Notices topics={['action', 'file']} />
      <div class="stack">{children}</div>
      <TakeBack />
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The captions of the two buttons. */
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
}

export function Confirm({ title, children, yes, no, onYes }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={title}>
      {children}
      <div class="row">
        <Button class="primary" once onClick={closing(onYes)}>
          {yes}
        </Button>
        <Button onClick={closeDialog}>{no}</Button>
      </div>
    </Dialog>
  );
}
