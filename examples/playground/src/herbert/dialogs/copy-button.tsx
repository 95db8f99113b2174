import { useSignal } from '@preact/signals';
import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';

interface CopyButtonProps {
  readonly text: string;
  readonly label: string;
}

export function CopyButton({ text, label }: CopyButtonProps): JSX.Element {
  const attempt = useSignal<{ text: string; worked: boolean } | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      attempt.value = { text, worked: true };
    } catch {
      // The browser may refuse, and has no clipboard at all on plain HTTP.
      attempt.value = { text, worked: false };
    }
  }

  const worked = attempt.value?.text === text ? attempt.value.worked : undefined;
  return (
    <button type="button" class="primary" aria-live="polite" onClick={() => void copy()}>
      {worked ? <Check /> : <Copy />}
      {worked === undefined ? label : worked ? 'Copied' : 'Blocked: copy it from the box'}
    </button>
  );
}
