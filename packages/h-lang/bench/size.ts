import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'tsup';

/** The bytes of the whole built package, minified and gzipped. */
export async function measureSize(): Promise<number> {
  const outDir = mkdtempSync(join(tmpdir(), 'h-lang-'));
  const index = fileURLToPath(new URL('../dist/index.js', import.meta.url));
  try {
    await build({
      entry: { index },
      outDir,
      format: 'esm',
      target: 'es2023',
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
