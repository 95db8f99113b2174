import { ChartColumn, CircleQuestionMark, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mountPage } from '../shell/page.js';
import { Segmented } from '../shell/segmented.js';
import { UndoBar } from '../shell/undo-bar.js';
import './layout.css';
import './dialogs/dialogs.css';
import { HelpDialog } from './dialogs/help.js';
import { RulesDialog } from './dialogs/rules.js';
import { StatisticsDialog } from './dialogs/statistics.js';
import { Guessing } from './guesser/guessing.js';
import { Play } from './play/play.js';
import { formatSetup, nameSetup } from './setup.js';
import { followLink } from './state/arrival.js';
import { seat } from './state/seat.js';
import { choose } from './state/settings.js';

const modes = {
  daily: 'Daily',
  practice: 'Practice',
  duel: 'Duel',
  dodging: 'Dodging host',
  guesser: 'Guess mine',
};
const dialogs = { rules: RulesDialog, statistics: StatisticsDialog, help: HelpDialog };

function BullsAndCows(): JSX.Element {
  const [open, setOpen] = useState<keyof typeof dialogs | null>(null);
  const show = (dialog: typeof open) => () => {
    setOpen(dialog);
  };
  const OpenDialog = open && dialogs[open];
  const game = seat.value;
  const { mode } = game;
  const key = `${mode} ${formatSetup(game.setup)}`;
  return (
    <div class="bulls">
      <div class="toolbar">
        <h1>Bulls and Cows</h1>
        <UndoBar compact />
        <div class="actions">
          <button
            type="button"
            aria-label={`Rules: ${nameSetup(game.setup)}`}
            onClick={show('rules')}
          >
            <SlidersHorizontal /> {nameSetup(game.setup)}
          </button>
          <button
            type="button"
            class="icon plain"
            aria-label="Statistics"
            title="Statistics"
            onClick={show('statistics')}
          >
            <ChartColumn />
          </button>
          <button
            type="button"
            class="icon plain"
            aria-label="How to play"
            title="How to play"
            onClick={show('help')}
          >
            <CircleQuestionMark />
          </button>
        </div>
        <Segmented
          label="Mode"
          options={modes}
          value={mode}
          onChange={(chosen) => {
            choose({ mode: chosen });
          }}
        />
      </div>
      {game.mode === 'guesser' ? (
        <Guessing key={key} guesser={game} />
      ) : (
        <Play key={key} table={game} />
      )}
      {OpenDialog && <OpenDialog setup={game.setup} onClose={show(null)} />}
    </div>
  );
}

void followLink();
addEventListener('hashchange', () => void followLink());
mountPage(BullsAndCows);
