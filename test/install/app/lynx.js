import { Carnivore } from '@kit/island-sim';

export class Lynx extends Carnivore {
  /** @override */
  static traits = {
    name: 'lynx',
    emoji: '🐈',
    weightKg: 20,
    maxPerCell: 10,
    speed: 2,
    fullMealKg: 2,
    eatsPercent: { rabbit: 70 },
    startPerCell: 1,
  };
}
