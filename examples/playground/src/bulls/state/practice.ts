import {
  createPracticeStatistics,
  formatPracticeStatistics,
  parsePracticeStatistics,
  recordPracticeGame,
  type Game,
  type PracticeStatistics,
} from '@kit/bulls-solver/game';
import type { Signal } from '@preact/signals';
import type { Setup } from '../setup.js';
import { HostedTable } from './hosted.js';
import { storedRecord } from './stores.js';

/** Practice games, and their record. */
export class PracticeTable extends HostedTable {
  readonly statistics: Signal<PracticeStatistics>;

  constructor(setup: Setup) {
    super('practice', setup);
    this.statistics = storedRecord(setup, 'practice/statistics', {
      label: 'practice statistics',
      codec: { parse: parsePracticeStatistics, format: formatPracticeStatistics },
      initial: createPracticeStatistics(),
    });
  }

  /** A game counts as it ends, so one that Undo brings back does not count again. */
  override update(change: (game: Game) => Game): void {
    const { isPlaying } = this;
    super.update(change);
    if (isPlaying) this.statistics.value = recordPracticeGame(this.statistics.value, this.game);
  }
}
