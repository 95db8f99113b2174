import { useSignal } from '@preact/signals';
import { Check, Copy, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from './controls.js';

interface CopyButtonProps {
  readonly text: string;
  readonly label: string;
  readonly class?: string;
  /** Whether a phone should open its share sheet instead. */
  readonly shares?: boolean;
}

export function CopyButton({ text, label, shares, class: look }: CopyButtonProps): JSX.Element {
  const copied = useSignal<string | null>(null);
  const isBlocked = useSignal(false);

  async function copy(): Promise<void> {
    try {
      if (shares && 'share' in navigator && matchMedia('(pointer: coarse)').matches) {
        await navigator.share({ text });
      } else {
        await navigator.clipboard.writeText(text);
        copied.value = text;
      }
    } catch (error) {
      // The browser may refuse, and has no clipboard at all on plain HTTP.
      isBlocked.value = !(error instanceof DOMException && error.name === 'AbortError');
    }
  }

  const isCopied = copied.value === text;
  return (
    <>
      <Button
        icon={isCopied ? Check : shares ? Share2 : Copy}
        class={look}
        aria-live="polite"
        once
        onClick={copy}
      >
        {isCopied ? 'Copied' : label}
      </Button>
      {isBlocked.value && (
        <label class="field whole-row" aria-live="polite">
          This browser keeps its clipboard closed. Copy the text from here.
          <textarea readOnly rows={6} value={text} />
        </label>
      )}
    </>
  );
}
