import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} path */
function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * Where a project's installed links to other projects of the workspace should be.
 * @param {string} project
 */
function workspaceLinks(project) {
  const manifest = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
  return Object.entries({ ...manifest.dependencies, ...manifest.devDependencies })
    .filter(([, version]) => String(version).startsWith('workspace:'))
    .map(([name]) => join(project, 'node_modules', name));
}

/**
 * A project's sources and settings. Folders count too: deleting a file changes its folder's time.
 * @param {string} project
 */
function inputs(project) {
  const sources = readdirSync(join(project, 'src'), { recursive: true, encoding: 'utf8' });
  return ['package.json', 'tsup.config.ts', 'src', ...sources.map((file) => join('src', file))].map(
    (file) => join(project, file),
  );
}

/**
 * Whether an example, or any project that it uses, has changed since the example was built.
 * @param {string} root The workspace's folder.
 * @param {string} example The example's folder.
 */
export function isStale(root, example) {
  // The loop also visits what it adds to the set.
  const projects = new Set([example]);
  for (const project of projects) {
    for (const link of workspaceLinks(project)) {
      if (!existsSync(link)) return true;
      projects.add(realpathSync(link));
    }
  }
  const built = modified(join(example, 'dist', 'main.js'));
  const shared = [join(root, 'pnpm-lock.yaml'), join(root, 'tsup.base.ts')];
  return [...shared, ...[...projects].flatMap(inputs)].some((file) => modified(file) > built);
}
