import { useSignal } from '@preact/signals';
import { Download, History, Play, Square, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import builtIn from 'virtual:built-in-species';
import { VersionsDialog } from '../../frame/versions.js';
import { Button, Select } from '../../shell/controls.js';
import { Dialog, opener } from '../../shell/dialog.js';
import { download } from '../../shell/files.js';
import { capitalize } from '../../shell/words.js';
import { deleteThing } from '../../store/things.js';
import { CodeBox } from '../code-box/code-box.js';
import { startNew } from '../run/open.js';
import { planFor } from '../run/plan.js';
import { currentWorld } from '../run/state.js';
import { problemIn } from '../species/code.js';
import { edit, editing, modules, titleOf, type Editing } from '../species/editing.js';
import { approve, isStuck, loadCode, stopCode } from '../species/runner.js';
import template from '../species/template.js?raw';
import { moduleFile } from './export.js';

const STARTS = new Map([
  ['A grazer, its plant and its hunter', template],
  ...Object.entries(builtIn).map(
    ([name, source]) => [`Copy of ${capitalize(name)}`, source] as const,
  ),
]);

/** Opens the open run's code, unless the player has worked on it since; or else their latest. */
export function openEditor(): void {
  const source = currentWorld().code?.source;
  const later = modules.all.value.find(({ key }) =>
    modules.versions(key).some(({ data }) => data === source),
  );
  edit(later?.data ?? source ?? modules.newest?.data ?? template);
}

function close(): void {
  editing.value = undefined;
}

function Versions({ id }: { readonly id: string }): JSX.Element {
  return (
    <VersionsDialog
      note="What this code was before."
      versions={modules.versions(id).slice(1)}
      show={({ data }) => <pre class="old-text">{data}</pre>}
    />
  );
}

export function SpeciesEditor(state: Editing): JSX.Element {
  const { id, problem, resume } = state;
  const saved = modules.get(id);
  const source = saved?.data ?? state.source;
  const isRunning = useSignal(false);
  const choices = modules.all.value.map(({ key, data }) => [key, titleOf(data)] as const);
  const starts = [...STARTS.keys()].map((title) => [title, `New: ${title}`] as const);

  async function run(): Promise<void> {
    isRunning.value = true;
    if (!saved) modules.add(id, source);
    try {
      await approve(source);
      if (resume) await resume(source);
      else await startNew(planFor(currentWorld(), await loadCode(source)));
      close();
    } catch (error) {
      editing.value = { id, source, resume, problem: problemIn(source, error) };
    }
    isRunning.value = false;
  }

  function remove(): void {
    deleteThing(modules, id, 'The code of', titleOf(source));
    edit(modules.newest?.data ?? template);
  }

  const save = download.bind(null, moduleFile(source), source);
  // A line's number is of no use once the text has changed.
  const shown = source === state.source ? problem : undefined;
  const note = resume
    ? 'The run that you are opening has species of its own. Run opens it with this code, which can do all that this page can. Run only code that you trust.'
    : 'Run starts a new run with these species. The open one stays under Runs.';
  return (
    <Dialog title="Write a species" onClose={close} wide>
      <div class="row modules">
        <Select
          label="Code"
          options={{ [id]: titleOf(source), ...Object.fromEntries([...choices, ...starts]) }}
          value={id}
          onChange={(key) => {
            edit(STARTS.get(key) ?? modules.get(key)?.data ?? source, { resume });
          }}
        />
        <Button icon={History} label="Earlier versions" onClick={opener(<Versions id={id} />)} />
        <Button icon={Download} label="Download" onClick={save} />
        <Button icon={Trash2} label="Delete" disabled={!saved} once onClick={remove} />
      </div>
      <CodeBox
        key={id}
        label="The species, in JavaScript"
        language="javascript"
        text={source}
        problem={shown}
        onEdit={(text, change) => {
          if (!modules.get(id)) modules.add(id, source);
          modules.addTyped(id, text, change);
        }}
      />
      <footer class="row verdict">
        <p role="status" class={shown ? 'problem' : resume ? 'warning' : 'muted'}>
          {shown ? `${shown.line ? `Line ${shown.line}: ` : ''}${shown.message}` : note}
        </p>
        {isStuck.value ? (
          <Button icon={Square} once onClick={stopCode}>
            Stop
          </Button>
        ) : (
          <Button icon={Play} class="primary" disabled={isRunning.value} once onClick={run}>
            Run
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
