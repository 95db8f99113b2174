import type { JSX } from 'preact';
import { mountPage } from '../shell/page.js';
import { BuildBoard } from './board/build-board.js';
import { PlayBoard } from './board/play-board.js';
import { Dialogs } from './dialogs/dialogs.js';
import { ProgramPanel } from './editor/program-panel.js';
import './layout.css';
import { Briefing } from './panels/briefing.js';
import { CallStack } from './panels/call-stack.js';
import { Finder } from './panels/finder.js';
import { LevelBar } from './panels/level-bar.js';
import './panels/panels.css';
import { onShortcut, Transport } from './panels/transport.js';
import { Workshop } from './panels/workshop.js';
import { watchLinks } from './state/arrival.js';
import { isBuilding, puzzle } from './state/session.js';

function Herbert(): JSX.Element {
  const { id } = puzzle.value;
  return (
    <div class="herbert">
      <LevelBar />
      <section class="panel arena" aria-label="Board">
        {isBuilding.value ? <BuildBoard key={id} /> : <PlayBoard />}
        <Transport />
      </section>
      <div class="stack">
        {isBuilding.value && <Workshop />}
        <ProgramPanel />
        {!isBuilding.value && <Briefing key={id} />}
        <CallStack />
        <Finder />
      </div>
      <Dialogs />
    </div>
  );
}

mountPage(Herbert);
addEventListener('keydown', onShortcut);
watchLinks();
