import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'tsup';

/** What an app imports to check a source, show its problems and run it. */
export const PARSE_AND_RUN = '{ compile, createMachine, expand, formatDiagnostics, parseProgram }';

/** The bytes that a web app pays for some exports of the built package: bundled, minified and gzipped. */
export async function measureSize(exports: string): Promise<number> {
  const outDir = mkdtempSync(join(tmpdir(), 'h-lang-'));
  const built = fileURLToPath(new URL('../dist/index.js', import.meta.url));
  const index = join(outDir, 'app.js');
  try {
    writeFileSync(index, `export ${exports} from ${JSON.stringify(built)};`);
    await build({
      entry: { index },
      outDir,
      format: 'esm',
      target: 'es2023',
      platform: 'browser',
      noExternal: [/./],
      minify: true,
      config: false,
      silent: true,
      outExtension: () => ({ js: '.js' }),
    });
    return gzipSync(readFileSync(join(outDir, 'index.js'))).length;
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
