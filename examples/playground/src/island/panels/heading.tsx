import { Code, Download, FolderOpen, Library, Share, Sprout } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { opener } from '../../shell/dialog.js';
import { OpenFile } from '../../shell/files.js';
import { ExportDialog, saveRun } from '../dialogs/export.js';
import { RunsDialog } from '../dialogs/runs.js';
import { openEditor } from '../dialogs/species.js';
import { LESSONS } from '../lessons.js';
import { PAGE_LIMITS } from '../run/limits.js';
import { openFile, startLesson } from '../run/open.js';
import { currentWorld } from '../run/state.js';
import { openSettings } from '../settings/dialog.js';

export function Heading(): JSX.Element {
  const { name, config, seed } = currentWorld();
  return (
    <div class="heading row">
      <h1>Island</h1>
      <p class="about muted">
        <strong>{name}</strong> · <span>{`${config.width} × ${config.height} cells`}</span> ·{' '}
        <span>
          seed <code>{seed}</code>
        </span>
      </p>
      <div class="row actions">
        <Button icon={Sprout} onClick={openSettings}>
          New island
        </Button>
        <Button icon={Library} onClick={opener(<RunsDialog />)}>
          Runs
        </Button>
        <Button icon={Download} once onClick={saveRun}>
          Save
        </Button>
        <OpenFile icon={FolderOpen} maxMegabytes={PAGE_LIMITS.fileMegabytes} onOpen={openFile}>
          Load
        </OpenFile>
        <Button icon={Share} onClick={opener(<ExportDialog />)}>
          Export
        </Button>
      </div>
      <div class="lessons">
        <Button icon={Code} onClick={openEditor}>
          Write a species
        </Button>
        <span class="muted">Lessons</span>
        {LESSONS.map((lesson) => (
          <Button
            key={lesson.folder}
            title={lesson.question}
            once
            onClick={() => startLesson(lesson)}
          >
            {lesson.title}
          </Button>
        ))}
      </div>
    </div>
  );
}
