import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { closeDialog, Dialog, opener } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { describeError } from '../../shell/notices.js';
import { formatNumber } from '../../shell/numbers.js';
import { VersionsDialog } from '../../frame/versions.js';
import { compareWith } from '../chart/compare.js';
import { remove, rename } from '../run/manage.js';
import { branchFrom, openKept } from '../run/open.js';
import { pause } from '../run/playback.js';
import { cards, MAX_NAME_LENGTH, savedRuns, type Card } from '../run/saved-runs.js';
import { currentWorld } from '../run/state.js';

function Name({ card }: { readonly card: Card }): JSX.Element {
  const typed = useSignal<string | undefined>(undefined);
  async function commit(): Promise<void> {
    const name = typed.value;
    typed.value = undefined;
    if (name !== undefined) await rename(card, name);
  }
  return (
    <input
      type="text"
      aria-label={`Name of ${card.name}`}
      maxLength={MAX_NAME_LENGTH}
      value={typed.value ?? card.name}
      onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      onBlur={() => void commit()}
      // Escape closes the dialog with no blur.
      onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && void commit()}
    />
  );
}

function EarlierRuns({ run }: { readonly run: string }): JSX.Element {
  return (
    <VersionsDialog
      note="The run before each intervention, and as imports brought it. One comes back as a new run."
      versions={savedRuns.versions(run).slice(1)}
      show={({ data }) => `Tick ${formatNumber(data.tick)} · ${data.about}`}
      bringBack={branchFrom}
    />
  );
}

export function RunsDialog(): JSX.Element {
  const { run } = currentWorld();
  const problem = useSignal('');
  useEffect(pause, []);

  function actionsFor(card: Card): Record<string, () => unknown> {
    const forOthers = {
      Open: () => openKept(card.run),
      async Compare() {
        await compareWith(card.run);
        closeDialog();
        reveal('.chart', { focus: true });
      },
      Delete: remove.bind(null, card),
    };
    return {
      ...(card.run !== run && forOthers),
      ...(savedRuns.versions(card.run).length > 1 && {
        'Earlier versions': opener(<EarlierRuns run={card.run} />),
      }),
    };
  }

  const attempt = (action: () => unknown) => (): void => {
    problem.value = '';
    Promise.resolve(action()).catch((error: unknown) => {
      problem.value = describeError(error);
      reveal('.runs .problem');
    });
  };

  return (
    <Dialog title="Runs">
      <div class="stack runs">
        <p class="muted">Every run is kept in this browser. Type over a name to change it.</p>
        <ul>
          {cards.value.map((card) => (
            <li key={card.run} class="row">
              <Name card={card} />
              {card.run === run && <span class="badge">Open now</span>}
              {Object.entries(actionsFor(card)).map(([label, action]) => (
                <Button
                  key={label}
                  aria-label={`${label} ${card.name}`}
                  once
                  onClick={attempt(action)}
                >
                  {label}
                </Button>
              ))}
              <p class="muted">
                Tick {formatNumber(card.tick)} · {card.about}
              </p>
            </li>
          ))}
        </ul>
        <p class="problem" role="status">
          {problem}
        </p>
      </div>
    </Dialog>
  );
}
