import { formatShareText, type Game } from '@kit/bulls-solver/game';
import { Check, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../shell/dialog.js';
import { formatLink } from '../link.js';
import { describeSetup, nameSetup, type Setup } from '../setup.js';

/** The result, and a link to the same game. */
function formatResult(game: Game, setup: Setup): string {
  const { mode, date, seed } = game;
  const name = nameSetup(setup) === 'Custom' ? describeSetup(setup) : nameSetup(setup);
  return formatShareText(game, {
    title: `Bulls and Cows · ${date ?? (mode === 'dodging' ? 'dodging host' : mode)} · ${name}`,
    link: formatLink({ mode, setup, seed }),
  });
}

interface ShareProps {
  readonly game: Game;
  readonly setup: Setup;
}

export function Share({ game, setup }: ShareProps): JSX.Element {
  const [state, setState] = useState<'ready' | 'copied' | 'by-hand'>('ready');
  const text = formatResult(game, setup);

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
        class={game.mode === 'daily' ? 'primary' : undefined}
        aria-live="polite"
        onClick={() => void share()}
      >
        {state === 'copied' ? <Check /> : <Share2 />}
        {state === 'copied' ? 'Copied' : game.mode === 'daily' ? 'Share' : 'Dare a friend'}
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
