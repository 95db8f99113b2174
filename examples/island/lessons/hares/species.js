import { Herbivore } from '@kit/island-sim';

/** A hare's `wariness` is the chance, in percent, that it bolts from a cell with a hunter in it. */
export class Hare extends Herbivore {
  static traits = {
    name: 'hare',
    emoji: '🐰',
    weightKg: 3,
    maxPerCell: 50,
    speed: 1,
    fullMealKg: 0.5,
    eatsPercent: { plant: 100 },
    eatenByPercent: { fox: 70 },
    hiddenPerCell: 0,
  };

  static measures = { wariness: (hare) => hare.state.wariness };

  setUpFounder(dice) {
    this.state = { wariness: dice.random() * 100 };
  }

  /** The young take after one of their parents, give or take 2. */
  inherit(parent, mate, turn) {
    const { wariness } = (turn.chance(50) ? parent : mate).state;
    this.state = { wariness: Math.min(100, Math.max(0, wariness + 4 * turn.random() - 2)) };
  }

  chooseDirection(turn) {
    const bolts = turn.hunters > 0 && turn.chance(this.state.wariness);
    return bolts ? turn.randomDirection() : super.chooseDirection(turn);
  }
}
