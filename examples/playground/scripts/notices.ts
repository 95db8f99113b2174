// Vite's own `build.license` leaves out what only workers import, and the workspace's libraries.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly license?: string;
  readonly private?: boolean;
}

/** The name and licence of the package that holds `path`. The site's own code has no notice. */
function noticeFor(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  const file = join(folder, 'package.json');
  const manifest = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Manifest) : {};
  if (manifest.name === undefined || manifest.version === undefined) return noticeFor(folder);
  if (manifest.private) return noticeFor(folder);
  const texts = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice)/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8').trim());
  if (texts.length === 0) texts.push(`Licence: ${manifest.license ?? 'not stated'}`);
  return [`== ${manifest.name} ${manifest.version} ==`, ...texts].join('\n\n');
}

/** Two plugins: `collect` notes each bundle's packages, and `write` emits their licences. */
export function thirdPartyNotices(fileName: string): { collect: () => Plugin; write: Plugin } {
  const files = new Set<string>();
  return {
    collect: () => ({
      name: 'collect-notices',
      buildEnd() {
        for (const id of this.getModuleIds()) if (isAbsolute(id)) files.add(id);
      },
    }),
    write: {
      name: 'write-notices',
      generateBundle() {
        const notices = new Set([...files].flatMap((file) => noticeFor(file) ?? []));
        const source = ['This site includes these packages.', ...[...notices].sort()].join(
          '\n\n\n',
        );
        // The BOM tells browsers the encoding on hosts that do not.
        this.emitFile({ type: 'asset', fileName, source: `\uFEFF${source}\n` });
      },
    },
  };
}
