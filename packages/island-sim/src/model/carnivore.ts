import { Animal } from './animal.js';
import type { Direction, Neighbour, Turn } from './turn.js';

/** An animal that lives on prey, and follows it when hungry. */
export abstract class Carnivore extends Animal {
  /** When hungry, hunts until it is full. Plants, if a config gives it any, are a last resort. */
  override eat(turn: Turn): void {
    if (!turn.hungry) return;
    const full = turn.huntUntilFull();
    if (!full && turn.plantsKg > 0) turn.graze();
  }

  /** Never leaves a cell that has prey towards one that has none. */
  override chooseDirection(turn: Turn): Direction | null {
    const way = super.chooseDirection(turn);
    return way !== null && turn.look(way)?.prey === 0 && turn.prey !== 0 ? null : way;
  }

  /** The number of its prey there. */
  protected override appeal(neighbour: Neighbour): number {
    return neighbour.prey;
  }
}
