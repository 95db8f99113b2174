// The species editor starts from the library's own files, so that no copy can fall behind them.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { format } from 'prettier';
import { transform } from 'sucrase';
import type { Plugin } from 'vite';

const ID = 'virtual:built-in-species';
const LIBRARY = '@kit/island-sim';
const MODEL = '../model/index.js';

/** Each built-in species as a JavaScript module that runs anywhere, by its name. */
export async function readBuiltInSpecies(): Promise<Record<string, string>> {
  const manifest = createRequire(import.meta.url).resolve(`${LIBRARY}/package.json`);
  const folder = join(manifest, '../src/species');
  const modules: Record<string, string> = {};
  for (const file of readdirSync(folder)) {
    const typed = readFileSync(join(folder, file), 'utf8');
    if (!typed.includes(MODEL)) continue;
    const { code } = transform(typed.replace(MODEL, LIBRARY), {
      transforms: ['typescript'],
      disableESTransforms: true,
    });
    modules[file.replace('.ts', '')] = await format(code, { parser: 'babel', singleQuote: true });
  }
  return modules;
}

export const builtInSpecies: Plugin = {
  name: 'built-in-species',
  resolveId: (id) => (id === ID ? id : undefined),
  load: async (id) =>
    id === ID ? `export default ${JSON.stringify(await readBuiltInSpecies())};` : undefined,
};
