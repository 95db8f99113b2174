// The rules of Wolf Sheep Predation (Uri Wilensky, NetLogo, 1997), in its version with grass.
import { Animal, Plant } from '@kit/island-sim';

const REGROWTH_TICKS = 30;
const MAX_TURN_DEGREES = 50;

/** A step is one patch. Any number share a patch, none can hide, and one parent is enough. */
const SHARED_TRAITS = {
  weightKg: 1,
  fullMealKg: 1,
  speed: 1,
  maxPerCell: 10_000,
  hiddenPerCell: 0,
  needsMate: false,
};

/** What wolves and sheep share. An animal's `state` is its energy, and its heading in degrees. */
class Walker extends Animal {
  /** It starts with up to two meals of energy. */
  setUpFounder(dice) {
    this.state = {
      energy: Math.floor(dice.random() * 2 * this.gain),
      heading: dice.random() * 360,
    };
  }

  /** It dies when its energy is below 0, and of nothing else. */
  causeOfDeath() {
    return this.state.energy < 0 ? 'starved' : null;
  }

  reproduce(turn) {
    return turn.chance(turn.traits.breedPercent) ? 1 : 0;
  }

  /** Parent and young share the energy. */
  inherit(parent, _mate, turn) {
    parent.state.energy /= 2;
    this.state = { energy: parent.state.energy, heading: turn.random() * 360 };
  }

  /** Turns a little to the right and to the left, and pays 1 to step to the patch that it faces. */
  chooseDirection(turn) {
    const { directions } = turn;
    const swerve = (turn.random() - turn.random()) * MAX_TURN_DEGREES;
    this.state.heading = (this.state.heading + swerve + 360) % 360;
    this.state.energy -= 1;
    const facing = Math.round((this.state.heading / 360) * directions.length);
    return directions[facing % directions.length];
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

  eat(turn) {
    if (turn.graze() > 0) this.state.energy += this.gain;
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

  eat(turn) {
    if (turn.hunt('sheep') === 'caught') this.state.energy += this.gain;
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
