import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';

/** The app of this folder and all that it needs of the built package, as one minified module. */
export async function bundleApp(): Promise<string> {
  const file = 'app.js';
  const outDir = await mkdtemp(join(tmpdir(), 'bulls-app-'));
  try {
    await build({
      entry: [fileURLToPath(new URL(file, import.meta.url))],
      outDir,
      format: 'esm',
      platform: 'browser',
      target: 'es2023',
      noExternal: [/./],
      // The workspace's settings would resolve the package to its source.
      esbuildOptions(options) {
        options.tsconfig = undefined;
        options.conditions = [];
      },
      minify: true,
      config: false,
      silent: true,
      outExtension: () => ({ js: '.js' }),
    });
    return await readFile(join(outDir, file), 'utf8');
  } finally {
    await rm(outDir, { recursive: true });
  }
}
