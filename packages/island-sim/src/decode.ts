import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { badArgument } from './arguments.js';
import { checkLimit, LIMITS } from './limits.js';

/** Refuses anything but text or bytes within the size limit. */
export function checkSource(
  source: unknown,
  limit: number = LIMITS.fileBytes,
): asserts source is string | Uint8Array {
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
    throw badArgument('The source', 'a string or a Uint8Array', source);
  }
  checkLimit('file-too-large', source.length, limit);
}

/** Text with `\n` line ends, plain spaces and no byte order mark. */
export function normalizeText(text: string): string {
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');
}

/** Blanks the lines of Markdown's code fences, which come along when text is pasted. */
export function withoutCodeFences(text: string): string {
  return text.replace(/^[ \t]*`{3,}[\w \t-]*$/gm, '');
}

/** The text of a user's file. */
export function decodeText(source: unknown, limit?: number): string {
  checkSource(source, limit);
  return normalizeText(typeof source === 'string' ? source : legacyHookDecode(source));
}
