import { formatShareText } from '@kit/bulls-solver/game';
import { Check, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../shell/dialog.js';
import { formatLink } from '../link.js';
import { describeSetup, nameSetup } from '../setup.js';
import type { Table } from '../state/table.js';

/** The result, and a link to the same game where a date or a seed names it. */
function formatResult({ mode, setup, game, outcome }: Table): string {
  const { date, seed } = game;
  const name = nameSetup(setup) === 'Custom' ? describeSetup(setup) : nameSetup(setup);
  const hasLink = mode !== 'duel' && (date ?? seed) !== null;
  return formatShareText(game, {
    title: `Bulls and Cows · ${date ?? (mode === 'dodging' ? 'dodging host' : mode)} · ${name}`,
    outcome,
    link: hasLink ? formatLink({ mode, setup, seed, date }) : '',
  });
}

export function Share({ table }: { readonly table: Table }): JSX.Element {
  const [state, setState] = useState<'ready' | 'copied' | 'by-hand'>('ready');
  const { mode, game } = table;
  const text = formatResult(table);
  const label = mode === 'duel' || game.seed === null ? 'Share' : 'Dare a friend';

  async function share(): Promise<void> {
    try {
      if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
        await navigator.share({ text });
      } else {
        await navigator.clipboard.writeText(text);
        setState('copied');
      }
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) setState('by-hand');
    }
  }

  return (
    <>
      <button
        type="button"
        class={mode === 'daily' ? 'primary' : undefined}
        aria-live="polite"
        onClick={() => void share()}
      >
        {state === 'copied' ? <Check /> : <Share2 />}
        {state === 'copied' ? 'Copied' : label}
      </button>
      {state === 'by-hand' && (
        <Dialog
          title="Share your result"
          onClose={() => {
            setState('ready');
          }}
        >
          <label class="field">
            This browser keeps its clipboard closed. Copy the text from here.
            <textarea
              readOnly
              rows={10}
              value={text}
              onFocus={({ currentTarget }) => {
                currentTarget.select();
              }}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}
