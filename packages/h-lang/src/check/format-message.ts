import { HError } from '../error.js';
import { englishMessages, type HMessages } from '../messages/english.js';
import { wordItem, wordMend } from '../messages/format.js';
import type { Diagnostic, Note } from '../syntax/diagnostic.js';
import { checkMessages, demandForTool, has } from '../validate.js';
import { formatErrors } from './format-diagnostics.js';

/** The message of a diagnostic, a note or an `HError`, in the wording of a table. */
export function formatMessage(
  item: Note | HError,
  messages: Partial<HMessages> = englishMessages,
): string {
  demandForTool(has(item, 'message'), 'expected-message', {});
  checkMessages(messages);
  if (item instanceof HError && item.key === 'invalid-program') {
    return formatErrors(String(item.values?.source), item.diagnostics, messages);
  }
  return wordItem(item as Note, messages);
}

/** The `mend` of a diagnostic, in the wording of a table. */
export function formatMend(
  diagnostic: Diagnostic,
  messages: Partial<HMessages> = englishMessages,
): string {
  demandForTool(has(diagnostic, 'mend'), 'expected-message', {});
  checkMessages(messages);
  return wordMend(diagnostic, messages);
}
