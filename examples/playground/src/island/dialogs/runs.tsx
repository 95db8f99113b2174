import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Dialog, opener } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { describeError } from '../../shell/notices.js';
import { formatNumber } from '../../shell/numbers.js';
import { VersionsDialog } from '../../shell/versions.js';
import { compareWith } from '../chart/compare.js';
import { revealRun } from '../reveal-run.js';
import { remove, rename } from '../run/manage.js';
import { openKept } from '../run/open.js';
import { pause } from '../run/playback.js';
import { cards, MAX_NAME_LENGTH, savedRuns, type Card } from '../run/saved-runs.js';
import type { World } from '../run/state.js';

interface RunsProps {
  readonly world: World;
  readonly onClose: () => void;
}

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

/** A run has earlier versions when an import has brought another state of it. */
function EarlierRuns({ run }: { readonly run: string }): JSX.Element {
  return (
    <VersionsDialog
      note="Other states of this run."
      versions={savedRuns.versions(run).slice(1)}
      show={({ data }) => `“${data.name}” at tick ${formatNumber(data.tick)}`}
    />
  );
}

export function RunsDialog({ world, onClose }: RunsProps): JSX.Element {
  const problem = useSignal('');
  useEffect(pause, []);

  function actionsFor(card: Card): Record<string, () => unknown> {
    return {
      async Open() {
        await openKept(card.run);
        onClose();
        revealRun();
      },
      async Compare() {
        await compareWith(card.run);
        onClose();
        reveal('.chart', { focus: true });
      },
      Delete() {
        remove(card);
      },
      ...(savedRuns.versions(card.run).length > 1 && {
        'Earlier versions': opener(<EarlierRuns run={card.run} />),
      }),
    };
  }

  function attempt(action: () => unknown): void {
    problem.value = '';
    Promise.resolve(action()).catch((error: unknown) => {
      problem.value = describeError(error);
      reveal('.runs .problem');
    });
  }

  return (
    <Dialog title="Runs" onClose={onClose}>
      <div class="stack runs">
        <p class="muted">Every run is kept in this browser. Type over a name to change it.</p>
        <ul>
          {cards.value.map((card) => (
            <li key={card.run} class="row">
              <Name card={card} />
              {card.run === world.run ? (
                <span class="badge">Open now</span>
              ) : (
                Object.entries(actionsFor(card)).map(([label, action]) => (
                  <button
                    key={label}
                    type="button"
                    aria-label={`${label} ${card.name}`}
                    onClick={() => {
                      attempt(action);
                    }}
                  >
                    {label}
                  </button>
                ))
              )}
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
