import { Animal } from './animal.js';
import type { Neighbour } from './turn.js';

/** An animal that lives on prey, and follows it when hungry. */
export abstract class Carnivore extends Animal {
  /** The number of its prey there. */
  protected override appeal(neighbour: Neighbour): number {
    return neighbour.prey;
  }
}
