import type { JSX } from 'preact';
import { watchLinks } from '../shell/links.js';
import { mountPage } from '../frame/page.js';
import { BuildBoard } from './board/build-board.js';
import { PlayBoard } from './board/play-board.js';
import { Debugger, isBesideBoard } from './debugger/debugger.js';
import { ProgramPanel } from './editor/program-panel.js';
import './dialogs/dialogs.css';
import './layout.css';
import { openLink } from './open-link.js';
import { Briefing } from './panels/briefing.js';
import { Finder } from './panels/finder.js';
import { LevelBar } from './panels/level-bar.js';
import './panels/panels.css';
import { Transport } from './panels/transport.js';
import { Workshop } from './panels/workshop.js';
import { onShortcut } from './shortcuts.js';
import { isBuilding, puzzleId } from './state/library.js';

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
