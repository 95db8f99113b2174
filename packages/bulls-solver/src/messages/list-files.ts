import { messagesOf } from './wording.js';

/** The text of a list of codes that is refused. */
export const LIST_FILE_MESSAGES = {
  'list-too-long': ({ limit }: { limit: number }) => `A list has at most ${limit} lines.`,
  'list-several-codes': ({ given }: { given: string }) =>
    `${given} is not one code. Keep one to a line, or name the symbols if they are words.`,
  'list-stray-character': (line: { given: string; character: string; codePoint: number }) => {
    const hex = line.codePoint.toString(16).toUpperCase().padStart(4, '0');
    const isUndecoded = hex === 'FFFD';
    const mend = isUndecoded ? 'Save the list as UTF-8' : 'Take it out, or name the symbols';
    return `${line.given} has ${line.character} (U+${hex}). ${mend}.`;
  },
};

export const listFileMessage = /* @__PURE__ */ messagesOf(LIST_FILE_MESSAGES);
