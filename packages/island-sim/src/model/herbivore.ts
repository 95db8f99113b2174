import { Animal } from './animal.js';
import { HERBIVORE_BRAND } from './internal.js';
import type { Neighbour, Turn } from './turn.js';

/** An animal that lives on plants, and follows them when hungry. */
export abstract class Herbivore extends Animal {
  /** When hungry, grazes its fill. Prey, if a config gives it any, is one bite before the meal. */
  override eat(turn: Turn): void {
    if (!turn.hungry) return;
    turn.catchOne();
    turn.graze();
  }

  /** Breeds only where the plants are not grazed down, which keeps herds from eating a cell bare. */
  override reproduce(turn: Turn): number {
    const litter = super.reproduce(turn);
    return litter > 0 && turn.plantCover * 100 >= turn.traits.breedCoverPercent ? litter : 0;
  }

  /** The weight of its plants there. */
  protected override appeal(neighbour: Neighbour): number {
    return neighbour.plantsKg;
  }

  /** @internal */
  static readonly [HERBIVORE_BRAND] = true;
}
