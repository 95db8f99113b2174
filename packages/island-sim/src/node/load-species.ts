import { existsSync } from 'node:fs';
import nodeModule from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { badArgument } from '../arguments.js';
import { IslandError, printable, reasonOf } from '../error.js';
import type { SpeciesClass } from '../model/animal.js';
import type { PlantClass } from '../model/plant.js';
import { isAnimalClass, isPlantClass } from '../species/check-class.js';

const PACKAGE = '@kit/island-sim';

/** A module's URL, from its URL or its path. */
export function moduleUrl(module: unknown): string {
  if (module instanceof URL) return module.href;
  if (typeof module !== 'string') throw badArgument('A module', 'a path or a URL', module);
  return /^(file|data):/.test(module) ? module : pathToFileURL(resolve(module)).href;
}

/** Whether `import` would find the package. `require.resolve` also looks in NODE_PATH. */
function installedAbove(url: URL): boolean {
  if (url.protocol !== 'file:') return false;
  if (existsSync(new URL(`node_modules/${PACKAGE}`, url))) return true;
  const parent = new URL('..', url);
  return parent.href !== url.href && installedAbove(parent);
}

/** Once is enough: a hook stays for the life of the thread, and each slows every later import. */
let hookRegistered = false;

type Resolve = (specifier: string, context: unknown) => unknown;

/** Node 22.15 and later. It replaces `register`, which Node 26 deprecates. */
type RegisterHooks = (hooks: {
  resolve(specifier: string, context: unknown, next: Resolve): unknown;
}) => unknown;

/** The same hook as below, as the module that `register` runs on a thread of its own. */
const HOOK_MODULE = `let url;
  export const initialize = (data) => { url = data; };
  export const resolve = async (name, context, next) => {
    try { return await next(name, context); }
    catch (error) { if (name === '${PACKAGE}') return { url, shortCircuit: true }; throw error; }
  };`;

/** Lets a lone file, in a folder where nothing is installed, import this very package by name. */
function makePackageResolvable(module: string): void {
  if (hookRegistered || installedAbove(new URL(module))) return;
  hookRegistered = true;
  const url = new URL('./index.js', import.meta.url).href;
  const { registerHooks } = nodeModule as { registerHooks?: RegisterHooks };
  if (!registerHooks) {
    nodeModule.register(`data:text/javascript,${encodeURIComponent(HOOK_MODULE)}`, { data: url });
    return;
  }
  registerHooks({
    resolve(specifier, context, next) {
      try {
        return next(specifier, context);
      } catch (error) {
        if (specifier === PACKAGE) return { url, shortCircuit: true };
        throw error;
      }
    },
  });
}

/** Why a module did not load. Node's messages for common mistakes name this package's files. */
function loadFailure(cause: unknown, module: string): string {
  const { code, url } = Object(cause) as { code?: string; url?: string };
  if (url === module && code === 'ERR_MODULE_NOT_FOUND') return 'there is no such file.';
  if (url === module && code === 'ERR_UNSUPPORTED_DIR_IMPORT') return 'it is a folder.';
  if (code !== 'ERR_UNKNOWN_FILE_EXTENSION') return reasonOf(cause);
  return `${reasonOf(cause)}. It must be JavaScript; compile TypeScript first.`;
}

/**
 * Imports a module, which runs it, and returns its exported subclasses of `Animal` and of `Plant`
 * that have traits. A path is relative to the working directory.
 */
export async function loadSpecies(module: string | URL): Promise<(SpeciesClass | PlantClass)[]> {
  const url = moduleUrl(module);
  const name = printable(String(module));
  let exported: object;
  try {
    makePackageResolvable(url);
    exported = (await import(url)) as object;
  } catch (cause) {
    const message = `The species module ${name} cannot be loaded: ${loadFailure(cause, url)}`;
    throw new IslandError('invalid-species', message, {}, { cause });
  }
  const classes = Object.values(exported)
    .filter((value) => isAnimalClass(value) || isPlantClass(value))
    .filter((type): boolean => 'traits' in type);
  if (classes.length > 0) return [...new Set(classes)];
  const message = `${name} exports no subclass of Animal or Plant with static traits.`;
  throw new IslandError('invalid-species', message);
}
