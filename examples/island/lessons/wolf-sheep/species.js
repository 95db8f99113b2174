// The rules of Wolf Sheep Predation (Uri Wilensky, NetLogo, 1997), in its version with grass.
import { Animal, Plant } from '@kit/island-sim';

const REGROWTH_TICKS = 30;
const MAX_TURN_DEGREES = 50;

/** Traits that switch off the island's own hunger, old age, caps, hiding and need for a mate. */
const SHARED_TRAITS = {
  weightKg: 1,
  fullMealKg: 1,
  speed: 1,
  startPerCell: 0,
  burnPercent: 0,
  lifespan: 1_000_000,
  maxPerCell: 10_000,
  hiddenPerCell: 0,
  needsMate: false,
};

/** What wolves and sheep share. An animal's `state` is its energy, and its heading in degrees. */
class Walker extends Animal {
  /** Pays for the step that brought it here, and feeds if it can. */
  eat(turn) {
    // A founder has up to two meals of energy.
    this.state ??= {
      energy: Math.floor(turn.random() * 2 * this.gain),
      heading: turn.random() * 360,
    };
    this.state.energy += (this.feed(turn) ? this.gain : 0) - 1;
    // The stomach only tells the island who lives: an empty one starves as the next tick begins.
    this.fullness = this.state.energy < 0 ? 0 : 0.5;
  }

  reproduce(turn) {
    return this.state.energy >= 0 && turn.chance(turn.traits.breedPercent) ? 1 : 0;
  }

  inherit(parent, _mate, turn) {
    parent.state.energy /= 2;
    this.state = { energy: parent.state.energy, heading: turn.random() * 360 };
  }

  /** Turns a little to the right and to the left, and steps to the neighbour that it faces. */
  chooseDirection(turn) {
    const { directions } = turn;
    const swerve = (turn.random() - turn.random()) * MAX_TURN_DEGREES;
    this.state.heading = (this.state.heading + swerve + 360) % 360;
    return directions[
      Math.round((this.state.heading / 360) * directions.length) % directions.length
    ];
  }

  /** It walks blindly, so no cell draws it. */
  appeal() {
    return 0;
  }
}

export class Sheep extends Walker {
  static traits = {
    ...SHARED_TRAITS,
    name: 'sheep',
    emoji: '🐑',
    breedPercent: 4,
    eatsPercent: { grass: 100 },
  };

  get gain() {
    return 4;
  }

  feed(turn) {
    return turn.graze() > 0;
  }
}

export class Wolf extends Walker {
  static traits = {
    ...SHARED_TRAITS,
    name: 'wolf',
    emoji: '🐺',
    breedPercent: 5,
    eatsPercent: { sheep: 100 },
  };

  get gain() {
    return 20;
  }

  feed(turn) {
    return turn.hunt('sheep') === 'caught';
  }
}

/** A patch is green, with 1 kg, or bare. While it is bare, its `state` is the ticks until it is back. */
export class Grass extends Plant {
  static traits = { name: 'grass', emoji: '🌿', weightKg: 1, maxPerCell: 1 };

  /** Half the patches start green, and the others anywhere in their wait. */
  sprout(turn) {
    this.state = turn.chance(50) ? 0 : 1 + Math.floor(turn.random() * REGROWTH_TICKS);
    this.kg = this.state === 0 ? this.maxKg : 0;
  }

  grow() {
    if (this.state > 0) this.state--;
    if (this.state === 0) this.kg = this.maxKg;
  }

  /** One sheep takes the whole patch. */
  take() {
    const { kg } = this;
    if (kg > 0) this.state = REGROWTH_TICKS;
    this.kg = 0;
    return kg;
  }
}
