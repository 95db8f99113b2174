import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { VersionsDialog } from '../../frame/versions.js';
import { Button, Input } from '../../shell/controls.js';
import { closeDialog, Dialog, opener } from '../../shell/dialog.js';
import { reveal } from '../../shell/focus.js';
import { attempt } from '../../shell/notices.js';
import { formatNumber } from '../../shell/words.js';
import { store } from '../../store/browser.js';
import { deleteThing } from '../../store/things.js';
import { compareWith } from '../chart/compare.js';
import { branchFrom, openKept } from '../run/open.js';
import { pause } from '../run/playback.js';
import { freeName, MAX_NAME_LENGTH, savedRuns, type KeptRun } from '../run/saved-runs.js';
import { inTurn, show } from '../run/session.js';
import { currentWorld } from '../run/state.js';

async function rename(run: string, wanted: string): Promise<void> {
  await inTurn(async (open) => {
    const saved = savedRuns.get(run);
    if (!saved || wanted.trim() === '' || wanted === saved.data.name) return;
    const name = freeName(wanted, run);
    const bytes = await store.readBytes(saved);
    // Another tab may have gone on meanwhile, and its checkpoint must not be thinned.
    if (savedRuns.get(run) !== saved) return;
    savedRuns.extend(run, { ...saved.data, name }, bytes);
    if (open.world.run !== run) return;
    if (open.version === saved.id) open.version = savedRuns.get(run)?.id;
    open.describe(name);
    await show();
  });
}

const EARLIER =
  'The run before each intervention, and as imports brought it. One comes back as a new run.';

const describe = ({ data }: KeptRun): string => `Tick ${formatNumber(data.tick)} · ${data.about}`;

function Row({ run }: { readonly run: KeptRun }): JSX.Element {
  const [{ key }, { name }] = [run, run.data];
  const isOpen = key === currentWorld().run;
  const typed = useSignal<string>();
  function commit(): void {
    const wanted = typed.value;
    typed.value = undefined;
    if (wanted !== undefined) void attempt(() => rename(key, wanted));
  }
  async function compare(): Promise<void> {
    await compareWith(key);
    closeDialog();
    reveal('.chart', { focus: true });
  }
  const action = (label: string, onClick: () => unknown): JSX.Element => (
    <Button aria-label={`${label} ${name}`} once onClick={onClick}>
      {label}
    </Button>
  );
  const versions = savedRuns.versions(key).slice(1);
  const earlier = (
    <VersionsDialog note={EARLIER} versions={versions} show={describe} bringBack={branchFrom} />
  );
  return (
    <li class="row">
      <Input
        aria-label={`Name of ${name}`}
        maxLength={MAX_NAME_LENGTH}
        value={typed.value ?? name}
        onChange={(text) => (typed.value = text)}
        onBlur={commit}
        // Escape closes the dialog with no blur.
        onKeyDown={(event) => {
          if (event.key === 'Enter' || event.key === 'Escape') commit();
        }}
      />
      {isOpen ? <span class="badge">Open now</span> : action('Open', () => openKept(key))}
      {!isOpen && action('Compare', compare)}
      {!isOpen && action('Delete', deleteThing.bind(null, savedRuns, key, 'The run', `“${name}”`))}
      {versions.length > 0 && action('Earlier versions', opener(earlier))}
      <p class="muted">{describe(run)}</p>
    </li>
  );
}

export function RunsDialog(): JSX.Element {
  useEffect(pause, []);
  return (
    <Dialog title="Runs">
      <div class="stack runs">
        <p class="muted">Every run is kept in this browser. Type over a name to change it.</p>
        <ul>
          {savedRuns.all.value.map((run) => (
            <Row key={run.key} run={run} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
