import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { island, jsonLines, workspace } from './command.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const read = (name) => readFileSync(join(ROOT, 'examples/island/lessons', name), 'utf8');

export const lessons = JSON.parse(read('index.json'));

export const sectionOf = ({ title }) =>
  read('README.md').split(`## ${title}\n`)[1].split('\n## ')[0];

/** Runs the page's command for a lesson, after `edit`, and returns its ticks. */
export function runLesson(lesson, edit = (line) => line) {
  const command = /^npm run -s island -- (.*)$/m.exec(sectionOf(lesson))[1].replaceAll('"', '');
  const args = edit(command).replace('--format map', '--format ndjson --workers 0').split(' ');
  args[args.indexOf('--plot') + 1] = join(workspace().folder, 'plot.svg');
  const { stdout, stderr } = island(args, { cwd: ROOT, maxBuffer: 1e8 });
  expect(stderr).toBe('');
  return jsonLines(stdout);
}
