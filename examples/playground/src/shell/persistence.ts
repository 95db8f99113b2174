// A browser that is short of room may erase a site's storage, unless it has agreed to keep it.
import { signal } from '@preact/signals';

/** Whether the browser has agreed. Only a page from HTTPS or localhost can ask. */
export const isKept = signal(false);
if (isSecureContext) void navigator.storage.persisted().then((kept) => (isKept.value ||= kept));

let hasAsked = false;

/** Call this on saving. Firefox puts the question to the user, so it waits until they have played. */
export function askToKeep(): void {
  if (hasAsked || !isSecureContext || !navigator.userActivation.isActive) return;
  hasAsked = true;
  void navigator.storage.persist().then((kept) => (isKept.value = kept));
}
