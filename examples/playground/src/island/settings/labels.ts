// What the form calls each setting. The settings and their meanings come from the library's schema.
import schema from '@kit/island-sim/schema.json';
import { capitalize } from '../../shell/words.js';

export interface Setting {
  readonly type?: unknown;
  readonly $ref?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Setting>>;
}

export const SETTINGS: Readonly<Record<string, Setting>> = schema.properties;
export const GROUPS: Readonly<Record<string, Setting>> = {
  terrain: schema.properties.terrain,
  species: schema.definitions.species,
  plants: schema.definitions.plant,
};

const OWN_LABELS: Partial<Record<string, string>> = {
  'stop.ticks': 'Stop at tick',
  'stop.when': 'Stop when',
  'terrain.generate': 'Generate terrain',
  packs: 'Hunt in packs',
  wrap: 'Join the edges',
  repeats: 'Repeat the interventions',
};

/** `species.wolf.breedPercent` is "Breed %", and `species.fox.eatsPercent.goat` is "Fox eats goat". */
export function labelOf(path: string): string {
  const steps = path.split('.');
  if (steps[2] === 'eatsPercent' && steps[3]) return `${capitalize(steps[1])} eats ${steps[3]}`;
  const words = (steps.at(-1) ?? '').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return OWN_LABELS[path] ?? capitalize(words.replace(/ percent$/, ' %').replace(/ kg$/, ', kg'));
}

function nameInForm(path: string): string {
  const steps = path.split('.');
  return `“${labelOf(path)}”${steps.length === 3 ? ` of the ${steps[1]}` : ''}`;
}

/** A message of the library's, with the form's labels in the place of the settings' paths. */
export function inFormTerms(message: string): string {
  const paths =
    /\b(species|plants|terrain|stop)(\.[\w-]+)+|\b(width|height|neighbours)\b|^seed\b|\b[a-z]+[A-Z]\w+\b(?!\()/g;
  return message.replace(paths, nameInForm).replace(/ is false\.$/, ' is off.');
}
