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
import { count } from '../../shell/words.js';
import { Guide } from '../dialogs/guide.js';
import { OpenLevel } from '../dialogs/open.js';
import { Picker } from '../dialogs/picker.js';
import { Share } from '../dialogs/share.js';
import { Stars } from '../parts.js';
import { isBuilding, neighbour, pack, puzzle, titleOf } from '../state/library.js';
import { openPuzzle, rules } from '../state/session.js';
import { shortestWin, starsFor } from '../state/wins.js';
import { buildOnThisLevel } from '../state/workshop.js';

/** The props of a button that opens a level, if there is one. */
function opening(id = ''): { disabled: boolean; onClick: () => void } {
  return { disabled: !id, onClick: openPuzzle.bind(null, id) };
}

export function LevelBar(): JSX.Element {
  const { id, level, number } = puzzle.value;
  const best = shortestWin('player', puzzle.value, rules.value);
  return (
    <div class="level-bar">
      <div class="level-name">
        <Button icon={ChevronLeft} label="Previous level" {...opening(neighbour(-1))} />
        <Button icon={ChevronRight} label="Following level" {...opening(neighbour(1))} />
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
        {isBuilding.value ? (
          <Button icon={Play} once {...opening(id)}>
            Play
          </Button>
        ) : (
          <Button icon={PencilRuler} once onClick={buildOnThisLevel}>
            Edit
          </Button>
        )}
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
