// The editor's text is parsed once for each change, and every feature reads that one result.
import { Facet, StateField, type EditorState } from '@codemirror/state';
import type { ParseOptions } from '../check/options.js';
import { parseProgram, type ParseResult } from '../check/program.js';
import type { HMessages } from '../messages.js';

/** How the editor reads its text, and the language of its problems. */
export interface HLanguageOptions extends ParseOptions<string> {
  /** Default: `englishMessages`. */
  readonly messages?: HMessages;
}

export const languageOptions = Facet.define<HLanguageOptions, HLanguageOptions>({
  combine: (all) => all.at(0) ?? {},
});

function parse(state: EditorState): ParseResult<string> {
  const { dialect, counting, commands } = state.facet(languageOptions);
  return parseProgram(state.doc.toString(), { dialect, counting, commands });
}

export const parseField = StateField.define<ParseResult<string>>({
  create: parse,
  update(parsed, { docChanged, startState, state }) {
    const sameOptions = startState.facet(languageOptions) === state.facet(languageOptions);
    return sameOptions && !docChanged ? parsed : parse(state);
  },
});

/** What `parseProgram` makes of the editor's text: its bytes, its problems, and the program to run. */
export function getParseResult(state: EditorState): ParseResult<string> {
  return state.field(parseField, false) ?? parse(state);
}
