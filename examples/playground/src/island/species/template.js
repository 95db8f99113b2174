import { Carnivore, Herbivore, Plant } from '@kit/island-sim';

export class Bamboo extends Plant {
  static traits = { name: 'bamboo', emoji: '🎋', eatenByPercent: { panda: 100 } };
}

export class Panda extends Herbivore {
  static traits = {
    name: 'panda',
    emoji: '🐼',
    weightKg: 100,
    maxPerCell: 10,
    speed: 1, // cells in a tick
    fullMealKg: 15,
    eatsPercent: { bamboo: 100 },
  };

  // The mean of each measure gets a chart.
  static measures = { age: (panda) => panda.age };

  // You can also override eat, reproduce and causeOfDeath.
  chooseDirection(turn) {
    if (turn.hunters > 0) return turn.randomDirection();
    return super.chooseDirection(turn);
  }
}

export class Tiger extends Carnivore {
  static traits = {
    name: 'tiger',
    emoji: '🐅',
    weightKg: 200,
    maxPerCell: 5,
    speed: 3,
    fullMealKg: 20,
    eatsPercent: { panda: 40, deer: 30 }, // the chance that an attempt succeeds
  };
}
