import type { JSX } from 'preact';
import { mountPage } from '../frame/page.js';
import { Chart } from './chart/chart.js';
import { SpeciesEditor } from './dialogs/species.js';
import { MapKey } from './map/land.js';
import { IslandMap } from './map/map.js';
import { Heading } from './panels/heading.js';
import { Inspector } from './panels/inspector.js';
import { Layers } from './panels/layers.js';
import { Tools } from './panels/tools.js';
import { News, Status, Transport } from './panels/transport.js';
import { Why } from './panels/why.js';
import { begin } from './run/open.js';
import { step, togglePlay } from './run/playback.js';
import { WORKERS } from './run/run.js';
import { digest, frame, hasFailed, world, type Frame } from './run/state.js';
import { editing } from './species/editing.js';
import './settings/released-draft.js';
import './island.css';
import './code-box/code-box.css';
import './chart/chart.css';
import './dialogs/dialogs.css';
import './map/map.css';
import './panels/panels.css';
import './settings/settings.css';

/** Redraws one part at every frame, and spares the rest of the page. */
function Live({ Part }: { readonly Part: (frame: Frame) => JSX.Element }): JSX.Element {
  return <>{frame.value && <Part {...frame.value} />}</>;
}

function Footnote(): JSX.Element {
  return (
    <div class="footnote row spread muted">
      <p class="keys">
        <kbd>Space</kbd> plays and pauses, <kbd>S</kbd> steps. On the map, arrows choose a cell, and{' '}
        <kbd>+</kbd> <kbd>-</kbd> <kbd>0</kbd> zoom. On the chart, arrows read past ticks.
      </p>
      <p title="A hash of every animal and plant. The island command prints the same with --digest.">
        On {WORKERS} workers
        {digest.value && ' · digest '}
        {digest.value && <code class="digest">{digest.value}</code>}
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
          {hasFailed.value ? 'The island could not be woken.' : 'Waking the island…'}
        </p>
      </div>
    );
  }
  const { width, height } = world.value.config;
  return (
    <div class={width <= 3 * height ? 'island squarish' : 'island'}>
      <Heading />
      <section class="panel stage" aria-label="The island">
        <Live Part={Transport} />
        <Live Part={Status} />
        <IslandMap />
        <Live Part={MapKey} />
        <Tools />
        <Live Part={Layers} />
        <Live Part={News} />
      </section>
      <Inspector />
      <Chart />

      <Why />
      <Footnote />
      {editing.value && <SpeciesEditor {...editing.value} />}
    </div>
  );
}

function onKey(event: KeyboardEvent): void {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
  if (target.closest('dialog, form, select, [type=checkbox]')) return;
  if (key.toLowerCase() === 's') step();
  else if (key === ' ' && !target.closest('button, summary')) {
    event.preventDefault();
    if (!repeat) togglePlay();
  }
}

addEventListener('keydown', onKey);
mountPage(IslandPage);
begin();
