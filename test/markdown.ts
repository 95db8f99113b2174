import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/workspace.js';

function findPages(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (/^(\.|node_modules$|dist$|fixtures$|api$)/.test(entry.name)) return [];
    if (entry.isDirectory()) return findPages(path);
    return path.endsWith('.md') ? [{ path, text: readFileSync(join(root, path), 'utf8') }] : [];
  });
}

/** Every page of the docs, with its path from the root. */
export const pages = findPages('.');
