import { ChartColumn, CircleQuestionMark, History, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { mountPage } from '../frame/page.js';
import { bindField, Button, Segmented } from '../shell/controls.js';
import { opener } from '../shell/dialog.js';
import { watchLinks } from '../shell/links.js';
import { EarlierGames } from './dialogs/earlier.js';
import { HelpDialog } from './dialogs/help.js';
import { RulesDialog } from './dialogs/rules.js';
import { StatisticsDialog } from './dialogs/statistics.js';
import { Guessing } from './guesser/guessing.js';
import { Play } from './play/play.js';
import { nameSetup } from './setup.js';
import { currentGame } from './state/current.js';
import { openLink } from './state/link.js';
import { choose, MODES, settings } from './state/settings.js';
import './layout.css';
import './dialogs/dialogs.css';

function BullsAndCows(): JSX.Element {
  const game = currentGame();
  const { mode, rules } = settings.value;
  const name = nameSetup(game.setup);
  return (
    <div class="bulls">
      <div class="toolbar">
        <h1>Bulls and Cows</h1>
        <div class="actions">
          <Button
            icon={SlidersHorizontal}
            aria-label={`Rules: ${name}`}
            onClick={opener(<RulesDialog />)}
          >
            {name}
          </Button>
          <Button icon={History} label="Earlier games" onClick={opener(<EarlierGames />)} />
          <Button icon={ChartColumn} label="Statistics" onClick={opener(<StatisticsDialog />)} />
          <Button icon={CircleQuestionMark} label="How to play" onClick={opener(<HelpDialog />)} />
        </div>
        <Segmented label="Mode" options={MODES} {...bindField(settings.value, 'mode', choose)} />
      </div>
      {game.mode === 'guesser' ? (
        <Guessing key={rules} guesser={game} />
      ) : (
        <Play key={`${mode} ${rules}`} session={game} />
      )}
    </div>
  );
}

watchLinks(openLink);
mountPage(BullsAndCows);
