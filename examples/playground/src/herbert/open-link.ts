import { computed } from '@preact/signals';
import { notify } from '../shell/notices.js';
import { RULE_NAMES } from './rules.js';
import { importLevel, puzzleId } from './state/library.js';
import { parseLink } from './state/link.js';
import { loadProgram } from './state/program.js';
import { openPuzzle, rules } from './state/session.js';

export async function openLink(fragment: string): Promise<void> {
  const { level, program, rules: theirs } = await parseLink(fragment);
  const id = typeof level === 'string' ? level : importLevel(level);
  openPuzzle(id);
  if (program !== null) loadProgram(id, program, 'link');
  if (theirs === rules.value) return;
  notify({
    topic: 'link',
    text: `This link was made under ${RULE_NAMES[theirs]} rules, and you play under ${RULE_NAMES[rules.value]}.`,
    actions: { [`Switch to ${RULE_NAMES[theirs]}`]: () => (rules.value = theirs) },
    until: computed(() => `${puzzleId.value} ${rules.value}`),
  });
}
