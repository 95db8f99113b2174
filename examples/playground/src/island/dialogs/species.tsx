import { useSignal } from '@preact/signals';
import { Download, History, Play, Square, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import builtIn from 'virtual:built-in-species';
import { Button, Select } from '../../shell/controls.js';
import { Dialog, opener } from '../../shell/dialog.js';
import { offerTakeBack } from '../../shell/notices.js';
import { VersionsDialog } from '../../frame/versions.js';
import { store } from '../../store/browser.js';
import { CodeBox } from '../code-box/code-box.js';
import { capital } from '../kinds.js';
import { saveModule } from '../run/export.js';
import { startNew } from '../run/open.js';
import { planFor } from '../run/plan.js';
import { currentWorld } from '../run/state.js';
import { problemIn } from '../species/code.js';
import { edit, editing, modules, titleOf, type Editing } from '../species/editing.js';
import { approve, isStuck, loadCode, stopCode } from '../species/runner.js';
import template from '../species/template.js?raw';

const STARTS = new Map([
  ['A grazer, its plant and its hunter', template],
  ...Object.entries(builtIn).map(([name, source]) => [`Copy of ${capital(name)}`, source] as const),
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
    if (!saved) return;
    modules.delete(id, `The code of ${titleOf(source)}`);
    offerTakeBack(`Moved ${titleOf(source)} to Recently deleted.`, () => store.restore(saved));
    edit(modules.newest?.data ?? template);
  }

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
        <Button icon={Download} label="Download" onClick={saveModule.bind(null, source)} />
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
