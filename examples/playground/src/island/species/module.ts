// Runs a player's code as the ES module that it is, so that it behaves as in the island command.
import * as library from '@kit/island-sim';
import { Animal, IslandError, Plant, type PlantClass, type SpeciesClass } from '@kit/island-sim';
import { parse, type Node, type Program } from 'acorn';
import type { Code } from './code.js';

type LifeForm = SpeciesClass | PlantClass;

const LIBRARY = '@kit/island-sim';
const METHODS = ['eat', 'reproduce', 'chooseDirection', 'causeOfDeath', 'grow', 'sprout'];

const refusal = (message: string, node?: Node): IslandError =>
  new IslandError('invalid-species', message, { line: node?.loc?.start.line });

/** A browser's own syntax errors in a module give no line. */
function parseModule(source: string): Program {
  try {
    return parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new IslandError('invalid-species', message.replace(/ \(\d+:\d+\)$/, '.'), { ...loc });
  }
}

/** The source with `url` in place of the library's name, and its lines where they were. */
export function link(source: string, url: string): string {
  return parseModule(source).body.reduceRight((linked, node) => {
    const from = 'source' in node ? node.source : undefined;
    if (!from) return linked;
    if (from.value !== LIBRARY) throw refusal(`Here only '${LIBRARY}' can be imported.`, node);
    for (const item of 'specifiers' in node ? node.specifiers : []) {
      const name = 'imported' in item && 'name' in item.imported && item.imported.name;
      if (name && !(name in library)) throw refusal(`${LIBRARY} has no ${name}.`, item);
    }
    return linked.slice(0, from.start) + JSON.stringify(url) + linked.slice(from.end);
  }, source);
}

const urlOf = (source: string): string =>
  URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** The library is inside this worker's bundle, so a module that re-exports it stands in. */
export function importSource(source: string): Promise<object> {
  Object.assign(globalThis, { islandSim: library });
  const url = urlOf(`export const { ${Object.keys(library).join()} } = globalThis.islandSim;`);
  return import(/* @vite-ignore */ urlOf(link(source, url))) as Promise<object>;
}

/** A module's own species and plants, checked. */
export function classesIn(module: object): LifeForm[] {
  const builtIn: unknown[] = Object.values(library);
  const species = [...new Set<unknown>(Object.values(module))].filter(
    (type): type is LifeForm =>
      typeof type === 'function' &&
      (type.prototype instanceof Animal || type.prototype instanceof Plant) &&
      'traits' in type &&
      !builtIn.includes(type),
  );
  if (species.length === 0) {
    throw refusal(
      'Export a class that extends Herbivore, Carnivore or Plant and has static traits.',
    );
  }
  library.resolveConfig({ width: 1, height: 1 }, { species });
  return species;
}

export function outline(source: string, species: readonly LifeForm[]): Code {
  const classes = species.map((type) => ({
    isPlant: type.prototype instanceof Plant,
    traits: { ...type.traits },
    measures: Object.keys(('measures' in type && type.measures) || {}),
    replaced: METHODS.filter((method) => {
      const body = String(Reflect.get(type.prototype as object, method));
      return source.includes(body) && !body.includes('super.');
    }),
  }));
  return { source, classes };
}
