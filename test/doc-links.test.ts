import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../scripts/workspace.js';
import { pages } from './markdown.js';

const prose = (text) => text.replace(/^```.*?^```/gms, '');

function anchors(path) {
  const text = prose(pages.find((page) => page.path === path)?.text ?? '');
  return [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test.each(pages)('the links of $path lead somewhere', ({ path, text }) => {
  const links = [...prose(text).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file === '' ? path : join(dirname(path), file);
    return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
