// A player's code runs only on workers, where an endless loop can be ended. The page knows it by a
// plain outline of its classes.
import { Herbivore, IslandError, Plant } from '@kit/island-sim';
import type { SpeciesOptions } from '@kit/island-sim';
import * as v from 'valibot';

export const codeSchema = v.object({
  source: v.string(),
  classes: v.array(
    v.object({
      isPlant: v.boolean(),
      traits: v.looseObject({ name: v.string() }),
      measures: v.array(v.string()),
      /** The methods that it overrides without calling `super`. */
      replaced: v.array(v.string()),
    }),
  ),
});

export type Code = v.InferOutput<typeof codeSchema>;

export interface Problem {
  readonly message: string;
  readonly line?: number;
}

export const namesIn = (code?: Code): string[] =>
  code?.classes.map(({ traits }) => traits.name) ?? [];

/** Classes with the code's traits and none of its methods, for the library's checks on this thread. */
export function standInsFor(code?: Code): SpeciesOptions {
  const species = code?.classes.map(({ isPlant, traits, measures }) =>
    Object.assign(isPlant ? class extends Plant {} : class extends Herbivore {}, {
      traits,
      measures: Object.fromEntries(measures.map((name) => [name, () => 0])),
    }),
  );
  return { species };
}

/** The line of the module in a stack trace, or else that of the class and member that are named. */
function lineOf(error: Error, source: string): number | undefined {
  const { stack } = error.cause instanceof Error ? error.cause : error;
  const traced = /blob:\S+:(\d+):\d+/.exec(stack ?? '');
  if (traced) return Number(traced[1]);
  if (!(error instanceof IslandError)) return undefined;
  if (error.place.line) return error.place.line;
  const named = error.place.path
    ?.split('.')
    .slice(1)
    .join(' ')
    .match(/[\w-]+/g);
  const [owner, ...members] =
    named ?? error.message.match(/(?<=")[\w-]+(?=")|\w+(?=\(\))/g)?.slice(0, 2) ?? [];
  let at = source.search(new RegExp(`(class\\s+|name:\\s*['"])${owner}\\b`));
  if (at < 0) return undefined;
  for (const member of members) {
    at += Math.max(0, source.slice(at).search(new RegExp(`\\b${member}\\s*[:(=']`)));
  }
  return source.slice(0, at).split('\n').length;
}

export function problemIn(source: string, thrown: unknown): Problem {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  return { message: error.message, line: lineOf(error, source) };
}

/** For each method, the traits that only it reads, with the words by which code may read them. */
const READ_BY: Record<string, Record<string, string>> = {
  reproduce: {
    breedPercent: 'breedPercent',
    litterSize: 'litterSize',
    crowdPerCell: 'crowdPerCell|crowding',
    breedCoverPercent: 'breedCoverPercent',
  },
  chooseDirection: { movePercent: 'movePercent', seeksMates: 'seeksMates' },
  causeOfDeath: { lifespan: 'lifespan' },
  grow: { growthPercent: 'growthPercent', rootsPercent: 'rootsPercent' },
  sprout: { startPercent: 'startPercent' },
  'eat reproduce chooseDirection causeOfDeath': {
    burnPercent: 'hungry|fullness',
    hungryPercent: 'hungry',
  },
};

/** The traits that do nothing, since the species has replaced the methods that read them. */
export function ignoredTraits(code: Code | undefined, species: string): string[] {
  const type = code?.classes.find(({ traits }) => traits.name === species);
  if (!code || !type) return [];
  return Object.entries(READ_BY)
    .filter(([methods]) => methods.split(' ').every((method) => type.replaced.includes(method)))
    .flatMap(([, traits]) => Object.entries(traits))
    .filter(([, words]) => !new RegExp(`\\b(${words})\\b(?!:)`).test(code.source))
    .map(([trait]) => trait);
}
