import { closeDialog } from './dialog.js';
import { describeError, dismiss, notify } from './notices.js';

/** Opens the share link in the address, at load and whenever it changes. */
export function watchLinks(open: (fragment: string) => unknown): void {
  async function openLink(): Promise<void> {
    const { hash, pathname, search } = location;
    if (hash === '' || hash === '#main') return;
    dismiss('link');
    closeDialog();
    try {
      await open(hash);
    } catch (error) {
      notify({ topic: 'link', text: `Could not open this link. ${describeError(error)}` });
    }
    // A reload must show the work done since, and not the link again.
    if (location.hash === hash) history.replaceState(null, '', pathname + search);
  }
  addEventListener('hashchange', () => void openLink());
  void openLink();
}
