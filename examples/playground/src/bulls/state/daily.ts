import {
  createStatistics,
  formatStatistics,
  giveUp,
  parseStatistics,
  recordGame,
  summarizeStatistics,
  type DailyResult,
  type Statistics,
  type StatisticsSummary,
} from '@kit/bulls-solver/game';
import { effect, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import type { Setup } from '../setup.js';
import { daysAgo, today } from './clock.js';
import { HostedTable } from './hosted.js';
import { storedRecord } from './stores.js';

/** The daily puzzle and its record. While the page is open, only the player moves on to a new day. */
export class DailyTable extends HostedTable {
  readonly statistics: Signal<Statistics>;

  constructor(setup: Setup) {
    super('daily', setup);
    this.statistics = storedRecord(setup, 'statistics', {
      label: 'statistics',
      codec: { parse: parseStatistics, format: formatStatistics },
      initial: createStatistics(),
    });
    this.saved.subscribe((game) => {
      this.statistics.value = recordGame(this.statistics.peek(), game);
    });

    // A result that was on show past its own day stays over a reload. Any other gives way.
    const held = storedRecord(setup, 'daily/held', {
      label: 'date of the last result',
      codec: versioned('kit/bulls-held', 1, v.string()),
      initial: '',
    });
    if (!this.isToday && !this.isUnderWay && held.peek() !== this.date) this.restart();
    effect(() => {
      if (!this.isToday && !this.isPlaying) held.value = this.date;
    });
  }

  get date(): string {
    return this.game.date ?? today.value;
  }

  get isToday(): boolean {
    return this.date === today.value;
  }

  /** While yesterday's puzzle can still be won, the streak stands as it did yesterday. */
  get summary(): StatisticsSummary {
    const isLate = this.isPlaying && this.date === daysAgo(1);
    return summarizeStatistics(this.statistics.value, isLate ? this.date : today.value);
  }

  /** Today's result where the record alone has it, as after the clock was set back. */
  get recorded(): DailyResult | null {
    const showsGame = this.isToday ? !this.isPlaying : this.isUnderWay;
    return showsGame ? null : summarizeStatistics(this.statistics.value, today.value).today;
  }

  /** Deals today's puzzle, unless it has been played. One that is left after a guess is lost. */
  override restart(): void {
    if (this.isPlaying && this.game.history.length > 0) this.update(giveUp);
    if (this.isUnderWay || !this.recorded) super.restart();
  }
}
