import type { SpeciesClass } from '../model/animal.js';
import { freeze } from '../records.js';
import { Bear } from './bear.js';
import { Boa } from './boa.js';
import { Boar } from './boar.js';
import { Buffalo } from './buffalo.js';
import { Caterpillar } from './caterpillar.js';
import { Deer } from './deer.js';
import { Duck } from './duck.js';
import { Eagle } from './eagle.js';
import { Fox } from './fox.js';
import { Goat } from './goat.js';
import { Horse } from './horse.js';
import { Mouse } from './mouse.js';
import { Rabbit } from './rabbit.js';
import { Sheep } from './sheep.js';
import { Wolf } from './wolf.js';

/** An edit to a class's traits would reach one thread alone, so it is made to fail. */
function withFrozenTraits(type: SpeciesClass): SpeciesClass {
  freeze(type.traits);
  return type;
}

/** The 15 built-in species, in the order of the classic tables. */
export const SPECIES: readonly SpeciesClass[] = [
  Wolf,
  Boa,
  Fox,
  Bear,
  Eagle,
  Horse,
  Deer,
  Rabbit,
  Mouse,
  Goat,
  Sheep,
  Boar,
  Buffalo,
  Duck,
  Caterpillar,
].map(withFrozenTraits);

/** The name of a built-in species. Every island has all of these, if only with no animals. */
export type SpeciesName =
  | 'wolf'
  | 'boa'
  | 'fox'
  | 'bear'
  | 'eagle'
  | 'horse'
  | 'deer'
  | 'rabbit'
  | 'mouse'
  | 'goat'
  | 'sheep'
  | 'boar'
  | 'buffalo'
  | 'duck'
  | 'caterpillar';
