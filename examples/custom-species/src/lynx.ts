import { Carnivore, type Direction, type Traits, type Turn } from '@kit/island-sim';

/** A new species: a cat that prefers rabbits, stays where it last caught one, and fears wolves. */
export class Lynx extends Carnivore {
  static override readonly traits: Traits = {
    name: 'lynx',
    emoji: '🐈',
    weightKg: 20,
    maxPerCell: 10,
    speed: 2,
    fullMealKg: 2,
    eatsPercent: { rabbit: 70, duck: 40, mouse: 60 },
    eatenByPercent: { wolf: 10 },
  };

  static override readonly measures = { generation: (lynx: Lynx) => lynx.state.generation };

  /** Travels with the lynx between workers and into snapshots. */
  override state = { generation: 0, rabbits: 0, lastCatch: 0 };

  override eat(turn: Turn): void {
    if (turn.hungry && turn.hunt('rabbit') === 'caught') {
      this.state.rabbits++;
      this.state.lastCatch = turn.tick;
    } else {
      super.eat(turn);
    }
  }

  override inherit(parent: Lynx, mate: Lynx): void {
    this.state.generation = Math.max(parent.state.generation, mate.state.generation) + 1;
  }

  override chooseDirection(turn: Turn): Direction | null {
    if (turn.tick - this.state.lastCatch < 5) return null;
    const direction = super.chooseDirection(turn);
    const wolves = direction === null ? 0 : (turn.look(direction)?.count('wolf') ?? 0);
    return wolves > 3 ? null : direction;
  }
}
