import {
  BookOpen,
  ChevronLeft,
  ChevronRight,
  FolderOpen,
  LayoutGrid,
  PencilRuler,
  Play,
  Share2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { opener } from '../../shell/dialog.js';
import { count } from '../../shell/numbers.js';
import { Guide } from '../dialogs/guide.js';
import { OpenLevel } from '../dialogs/open.js';
import { Picker } from '../dialogs/picker.js';
import { Share } from '../dialogs/share.js';
import { isBuilding, neighbour, pack, puzzle, titleOf } from '../state/library.js';
import { openPuzzle, rules } from '../state/session.js';
import { shortestWin, starsFor } from '../state/wins.js';
import { buildOnThisLevel } from '../state/workshop.js';
import { Stars } from '../board/stars.js';

function Neighbour({ offset }: { readonly offset: 1 | -1 }): JSX.Element {
  const id = neighbour(offset);
  return (
    <Button
      icon={offset > 0 ? ChevronRight : ChevronLeft}
      label={offset > 0 ? 'Following level' : 'Previous level'}
      disabled={!id}
      onClick={() => {
        if (id) openPuzzle(id);
      }}
    />
  );
}

function playThisLevel(): void {
  openPuzzle(puzzle.value.id);
}

export function LevelBar(): JSX.Element {
  const { level, number } = puzzle.value;
  const best = shortestWin('player', puzzle.value, rules.value);
  return (
    <div class="level-bar">
      <div class="level-name">
        <Neighbour offset={-1} />
        <Neighbour offset={1} />
        <div>
          <h1 tabIndex={-1} title={titleOf(level)}>
            {titleOf(level)}
          </h1>
          <p class="muted">
            {number ? `Level ${number} of ${pack.length}` : (puzzle.value.pack ?? 'Your level')}
            <Stars count={starsFor(puzzle.value, best?.bytes)} />
            {best && `Best ${count(best.bytes, 'byte')}`}
          </p>
        </div>
      </div>
      <div class="actions">
        <Button icon={LayoutGrid} onClick={opener(<Picker />)}>
          Levels
        </Button>
        <Button icon={FolderOpen} onClick={opener(<OpenLevel />)}>
          Open
        </Button>
        <Button
          icon={isBuilding.value ? Play : PencilRuler}
          once
          onClick={isBuilding.value ? playThisLevel : buildOnThisLevel}
        >
          {isBuilding.value ? 'Play' : 'Edit'}
        </Button>
        <Button icon={Share2} onClick={opener(<Share />)}>
          Share
        </Button>
        <Button icon={BookOpen} onClick={opener(<Guide />)}>
          Guide
        </Button>
      </div>
    </div>
  );
}
