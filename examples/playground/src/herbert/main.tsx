import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { mountPage } from '../frame/page.js';
import { isDialogOpen } from '../shell/dialog.js';
import { watchLinks } from '../shell/links.js';
import { notify } from '../shell/notices.js';
import { BuildBoard } from './board/build-board.js';
import { PlayBoard } from './board/play-board.js';
import { Debugger, isBesideBoard } from './debugger/debugger.js';
import { ProgramPanel } from './editor/program-panel.js';
import { Briefing } from './panels/briefing.js';
import { Finder } from './panels/finder.js';
import { LevelBar } from './panels/level-bar.js';
import { Transport } from './panels/transport.js';
import { Workshop } from './panels/workshop.js';
import { importLevel, isBuilding, puzzleId } from './state/library.js';
import { parseLink } from './state/link.js';
import { stepBy, stepCall, togglePlay } from './state/player.js';
import { loadProgram } from './state/program.js';
import { openPuzzle, rules } from './state/session.js';
import { RULE_NAMES } from './wording.js';
import './dialogs/dialogs.css';
import './layout.css';
import './panels/panels.css';

/** The page's shortcuts, which work wherever the focus is. */
function onShortcut(event: KeyboardEvent): void {
  if (isDialogOpen()) return;
  const key = event.key.toLowerCase();
  const { shiftKey } = event;
  const hasCtrl = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (key === 'f8') stepCall(shiftKey ? 'stepOut' : 'stepInto');
  else if (key === 'f10' && !shiftKey) stepCall('stepOver');
  else if (!hasCtrl) return;
  else if (key === 'enter') togglePlay();
  else if (key === '.') stepBy(1);
  else if (key === ',') stepBy(-1);
  else return;
  event.preventDefault();
}

async function openLink(fragment: string): Promise<void> {
  const { level, program, rules: theirs } = await parseLink(fragment);
  const id = typeof level === 'string' ? level : importLevel(level);
  openPuzzle(id);
  if (program !== null) loadProgram(id, program, 'link');
  if (theirs === rules.value) return;
  notify({
    topic: 'link',
    text: `This link was made under ${RULE_NAMES[theirs]} rules, and you play under ${RULE_NAMES[rules.value]}.`,
    actions: { [`Switch to ${RULE_NAMES[theirs]}`]: () => (rules.value = theirs) },
    until: computed(() => `${puzzleId.value} ${rules.value}`),
  });
}

function Herbert(): JSX.Element {
  const [id, isSplit] = [puzzleId.value, isBesideBoard.value];
  return (
    <div class={isBuilding.value ? 'herbert building' : 'herbert'}>
      <LevelBar />
      <section class="panel arena" aria-label="Board">
        <div class={isSplit ? 'scene split' : 'scene'}>
          {isBuilding.value && !isSplit ? <BuildBoard key={id} /> : <PlayBoard />}
          {isSplit && <Debugger />}
        </div>
        <Transport />
      </section>
      <div class="stack">
        {isBuilding.value && <Workshop key={id} />}
        <ProgramPanel />
        {!isSplit && <Debugger />}
        {!isBuilding.value && <Briefing key={`briefing ${id}`} />}
        <Finder />
      </div>
    </div>
  );
}

mountPage(Herbert);
addEventListener('keydown', onShortcut);
watchLinks(openLink);
