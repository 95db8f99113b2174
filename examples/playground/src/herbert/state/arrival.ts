// Opens the share link in the address, at load and whenever it changes.
import { batch, signal } from '@preact/signals';
import { describeError, dismiss, notify } from '../../shell/notices.js';
import { importLevel } from './library.js';
import { parseLink } from './link.js';
import { draft, isBlank, loadProgram } from './program.js';
import { openPuzzle, rules } from './session.js';

/** A link's program that would replace a draft. The link stays in the address until the user chooses. */
export const offeredProgram = signal<string | null>(null);

/** Takes the link out of the address, so that a reload keeps the work done since. */
export function settleLink(program: string | null): void {
  if (program !== null) loadProgram(program);
  offeredProgram.value = null;
  history.replaceState(null, '', location.pathname + location.search);
}

async function openLink(): Promise<void> {
  const { hash } = location;
  if (hash === '' || hash === '#main') return;
  try {
    const { level, program, rules: linkRules } = await parseLink(hash);
    dismiss('link');
    batch(() => {
      openPuzzle(typeof level === 'string' ? level : importLevel(level));
      rules.value = linkRules;
      const isSafe = program === null || isBlank.value || program === draft.value;
      if (isSafe) settleLink(program);
      else offeredProgram.value = program;
    });
  } catch (error) {
    notify({ topic: 'link', text: `Could not open this link. ${describeError(error)}` });
  }
}

export function watchLinks(): void {
  addEventListener('hashchange', () => void openLink());
  void openLink();
}
