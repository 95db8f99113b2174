import type { JSX } from 'preact';
import { mountPage } from '../shell/page.js';
import { Chart } from './chart/chart.js';
import { MapKey } from './map/key.js';
import { IslandMap } from './map/map.js';
import { Heading } from './panels/heading.js';
import { Inspector } from './panels/inspector.js';
import { Layers } from './panels/layers.js';
import { Ledger } from './panels/ledger.js';
import { News } from './panels/news.js';
import { Transport } from './panels/transport.js';
import { WORKERS } from './run/launch.js';
import { begin, step, togglePlay } from './run/session.js';
import { digest, frame, world, type Frame } from './run/state.js';
import './island.css';
import './panels/panels.css';
import './settings/settings.css';

/** Redraws one part at every frame, and spares the rest of the page. */
function Live({ Part }: { readonly Part: (props: { frame: Frame }) => JSX.Element }): JSX.Element {
  return <>{frame.value && <Part frame={frame.value} />}</>;
}

function Footnote(): JSX.Element {
  return (
    <div class="footnote row spread muted">
      <p class="keys">
        <kbd>Space</kbd> plays and pauses, <kbd>S</kbd> steps. On the map, arrows choose a cell, and{' '}
        <kbd>+</kbd> <kbd>-</kbd> <kbd>0</kbd> zoom.
      </p>
      <p title="A hash of every animal and plant. The island command prints the same with --digest.">
        On {WORKERS} workers
        {digest.value && (
          <>
            {' '}
            · digest <code class="digest">{digest.value}</code>
          </>
        )}
      </p>
    </div>
  );
}

function IslandPage(): JSX.Element {
  if (!world.value) {
    return (
      <div class="stack">
        <h1>Island</h1>
        <p class="panel waking muted" role="status">
          Waking the island…
        </p>
      </div>
    );
  }
  return (
    <div class="island">
      <Heading world={world.value} />
      <section class="panel stage" aria-label="The island">
        <Live Part={Transport} />
        <IslandMap />
        <Live Part={MapKey} />
        <Live Part={Layers} />
        <News world={world.value} />
      </section>
      <Inspector world={world.value} />
      <Chart />
      <Live Part={Ledger} />
      <Footnote />
    </div>
  );
}

function onKey(event: KeyboardEvent): void {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !(target instanceof Element) || target.closest('dialog'))
    return;
  if (key.toLowerCase() === 's') step();
  else if (key === ' ' && !target.closest('button')) {
    event.preventDefault();
    if (!repeat) togglePlay();
  }
}

addEventListener('keydown', onKey);
mountPage(IslandPage);
begin();
