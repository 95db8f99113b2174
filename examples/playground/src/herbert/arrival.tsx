// Opens the share link in the address, at load and whenever it changes.
import { computed } from '@preact/signals';
import type { Rules } from '@kit/herbert-grid';
import { describeError, dismiss, notify } from '../shell/notices.js';
import { ask } from '../shell/question.js';
import { Listing } from './editor/listing.js';
import { RULE_NAMES } from './rules.js';
import { closeDialog } from './state/dialogs.js';
import { importLevel, puzzleId } from './state/library.js';
import { parseLink } from './state/link.js';
import { loadProgram } from './state/program.js';
import { workOn } from './state/progress.js';
import { openPuzzle, rules } from './state/session.js';

/** It asks as well as offering undo, since a link often opens in a tab that is soon closed. */
async function offerProgram(id: string, program: string): Promise<void> {
  const { draft } = workOn(id);
  const isWanted =
    draft.trim() === '' ||
    draft === program ||
    (await ask({
      title: 'This link brings a program',
      body: (
        <>
          <Listing source={program} />
          <p>It would replace your draft for this level:</p>
          <Listing source={draft} />
        </>
      ),
      yes: 'Use the link’s',
      no: 'Keep mine',
    }));
  if (isWanted) loadProgram(id, program, 'link');
}

function offerRules(theirs: Rules): void {
  const mine = rules.value;
  if (theirs === mine) return;
  const choice = (verb: string, chosen: Rules): { label: string; run: () => void } => ({
    label: `${verb} ${RULE_NAMES[chosen]}`,
    run() {
      rules.value = chosen;
      dismiss('link');
    },
  });
  notify({
    topic: 'link',
    text: `This link was made under ${RULE_NAMES[theirs]} rules, and you play under ${RULE_NAMES[mine]}.`,
    actions: [choice('Switch to', theirs), choice('Stay on', mine)],
    until: computed(() => `${puzzleId.value} ${rules.value}`),
  });
}

async function openLink(): Promise<void> {
  const { hash } = location;
  if (hash === '' || hash === '#main') return;
  try {
    const shared = await parseLink(hash);
    const id = typeof shared.level === 'string' ? shared.level : importLevel(shared.level);
    dismiss('link');
    closeDialog();
    openPuzzle(id);
    offerRules(shared.rules);
    if (shared.program !== null) await offerProgram(id, shared.program);
    // Not before the answer, so that a reload asks again. After it, a reload keeps the work done since.
    if (location.hash === hash) history.replaceState(null, '', location.pathname + location.search);
  } catch (error) {
    notify({ topic: 'link', text: `Could not open this link. ${describeError(error)}` });
  }
}

export function watchLinks(): void {
  addEventListener('hashchange', () => void openLink());
  void openLink();
}
