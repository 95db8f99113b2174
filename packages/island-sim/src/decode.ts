import { badArgument } from './arguments.js';
import { IslandError } from './error.js';
import { LIMITS } from './limits.js';

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A text file as people save it, in any usual encoding, with `\n` line ends and plain spaces. */
export function decodeText(source: unknown): string {
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
    throw badArgument('The source', 'a string or a Uint8Array', source);
  }
  if (source.length > LIMITS.fileBytes) {
    throw new IslandError('too-large', `A config or a map has at most ${LIMITS.fileBytes} bytes.`);
  }
  return (typeof source === 'string' ? source : decodeBytes(source))
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');
}
