import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { badArgument } from './arguments.js';
import { IslandError } from './error.js';
import { LIMITS } from './limits.js';

/** Refuses anything but text or bytes within the size limit. */
export function checkSource(source: unknown): asserts source is string | Uint8Array {
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
    throw badArgument('The source', 'a string or a Uint8Array', source);
  }
  if (source.length > LIMITS.fileBytes) {
    throw new IslandError(
      'too-large',
      `A config, a map or a scenario has at most ${LIMITS.fileBytes} bytes.`,
    );
  }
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

/**
 * Version 1.0 read configs and maps in UTF-16 without a byte order mark and in Windows-1252, so
 * their readers still do. Any other reader calls `legacyHookDecode` alone.
 */
function decodeAsReleased(bytes: Uint8Array): string {
  if (bytes[0] > 0 && bytes[1] === 0) return legacyHookDecode(bytes, 'utf-16le');
  if (bytes[0] === 0 && bytes[1] > 0) return legacyHookDecode(bytes, 'utf-16be');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'windows-1252');
  }
}

/** The text of a config or a map. */
export function decodeText(source: unknown): string {
  checkSource(source);
  return normalizeText(typeof source === 'string' ? source : decodeAsReleased(source));
}
