// The files that the page hands out.
import { formatCsv, LIMITS } from '@kit/island-sim';
import { formatConfig, formatScenario } from '@kit/island-sim/config';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../../shell/dialog.js';
import { download, SaveFile } from '../../shell/files.js';
import { count, formatNumber } from '../../shell/words.js';
import { pause } from '../run/playback.js';
import { inTurn } from '../run/session.js';
import { currentWorld, digest, frame, type World } from '../run/state.js';
import { standInsFor } from '../species/code.js';

const ROWS_AT_ONCE = 50;

/** Safe in a file system and on a command line. */
function stem({ name, seed }: World): string {
  const words = `${name} ${seed.slice(0, 40)}`.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? 'island';
}

export function saveRun(): Promise<void> {
  return inTurn(async (run) => {
    const name = `${stem(run.world)}-tick-${run.island.stats.tick}.island`;
    download(name, await run.checkpoint());
  });
}

export function moduleFile(source: string): string {
  return `${/(?<=export class )\w+/.exec(source)?.[0].toLowerCase() ?? 'species'}.mjs`;
}

async function csvOf({ history, scenario }: World): Promise<Blob> {
  const interventions = scenario.length > 0;
  const parts: string[] = [];
  for (const stats of history.ticks()) {
    parts.push(formatCsv([stats], { header: parts.length === 0, interventions }));
    // A long history in one go would hold up the page.
    if (parts.length % ROWS_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob(parts);
}

export function ExportDialog(): JSX.Element {
  // The command and the digest are those of one tick.
  useLayoutEffect(pause, []);
  const world = currentWorld();
  const { config, seed, scenario, code, history } = world;
  const [name, tick] = [stem(world), frame.value?.stats.tick ?? 0];
  const settings = (): string => formatConfig({ ...config, seed }, standInsFor(code));
  const species = code ? ` --species ${moduleFile(code.source)}` : '';
  // It runs past any stop rule that the user passed.
  const command = `island run --config ${name}.yaml --scenario ${name}-scenario.yaml${species} --ticks ${tick} --stop never --digest --format csv`;
  return (
    <Dialog title="Export">
      <div class="stack export">
        <h3>The history, for a spreadsheet</h3>
        <div class="row">
          <SaveFile caption="CSV" name={`${name}-tick-${tick}.csv`} content={() => csvOf(world)} />
        </div>
        {history.thinned && (
          <p class="muted">
            This run is long, so the CSV has the last {formatNumber(LIMITS.historyTicks / 2)} ticks
            and a sample of the earlier ones. The island command writes every tick.
          </p>
        )}
        <h3>The run, for the island command</h3>
        <p class="muted">
          The settings hold the seed, and the scenario holds{' '}
          {count(scenario.length, 'intervention')}.
        </p>
        <div class="row">
          <SaveFile caption="Settings" name={`${name}.yaml`} content={settings} />
          <SaveFile
            caption="Scenario"
            name={`${name}-scenario.yaml`}
            content={() => formatScenario(scenario)}
          />
          {code && (
            <SaveFile
              caption="Species"
              name={moduleFile(code.source)}
              content={() => code.source}
            />
          )}
        </div>
        <pre>
          {command.split(/(?<= )/).map((word, i) => (
            <span key={i}>{word}</span>
          ))}
        </pre>
        <p class="muted">
          It prints every tick as CSV, and ends with the same digest as here:{' '}
          <code>{digest.value ?? '…'}</code>
        </p>
      </div>
    </Dialog>
  );
}
