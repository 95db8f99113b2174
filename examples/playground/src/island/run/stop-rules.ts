// The library ends a run at once if a rule is met already. The page lets the user play on to the
// next rule, so it asks which rules are newly met after each tick, and leaves the settings alone.
import type { Island, StopReason } from '@kit/island-sim';
import { formatNumber } from '../../shell/words.js';
import { plural } from '../kinds.js';

export class StopRules {
  private last?: { tick: number; reason: StopReason | null };

  constructor(private readonly island: Island) {}

  /** The rules that were met since the last call, as a sentence. Empty if there are none. */
  newlyMet(): string {
    const { island, last } = this;
    const [reason, { tick }] = [island.stopReason, island.stats];
    const { ticks, when } = island.config.stop;
    this.last = { tick, reason };
    const isNewTick = tick !== last?.tick;
    const isNewLoss = reason !== last?.reason || (when === 'any-gone' && isNewTick);
    const met = [];
    if (reason === 'all-dead') met.push('no animal is left');
    if (reason === 'species-gone' && isNewLoss) {
      met.push(when === 'any-gone' ? 'a species died out' : `no ${plural(when)} are left`);
    }
    if (tick === ticks && isNewTick) met.push('the last tick is reached');
    if (met.length === 0) return '';
    // A run that was just opened may have lost its species long before.
    const at = last || tick === ticks ? ` at tick ${formatNumber(tick)}` : '';
    return `Stop rule met${at}: ${met.join(', and ')}.`;
  }

  /** The rules that are still ahead, as a sentence. */
  get pending(): string {
    const { ticks, when } = this.island.config.stop;
    const rules = [];
    if (ticks !== null && this.island.stats.tick < ticks)
      rules.push(`at tick ${formatNumber(ticks)}`);
    if (when === 'any-gone') rules.push('when a species dies out');
    else if (
      when in this.island.config.species &&
      (this.island.stopReason ?? 'ticks') === 'ticks'
    ) {
      rules.push(`when no ${plural(when)} are left`);
    }
    return rules.length === 0 ? '' : `Stops ${rules.join(', or ')}.`;
  }
}
