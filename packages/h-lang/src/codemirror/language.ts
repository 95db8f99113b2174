import { autocompletion } from '@codemirror/autocomplete';
import { EditorState, type Extension } from '@codemirror/state';
import { PARSE_OPTIONS, resolveOptions } from '../check/options.js';
import { checkOptions } from '../validate.js';
import { complete } from './completion.js';
import { highlighting } from './highlight.js';
import { languageOptions, parseField, type HLanguageOptions } from './parse.js';
import { problems } from './problems.js';
import { runningMarks } from './running.js';

const languageData = EditorState.languageData.of(() => [
  { autocomplete: complete, commentTokens: { line: '#' }, closeBrackets: { brackets: ['('] } },
]);

/** H for CodeMirror 6: colours, problems with their advice, completion, and the marks of `showStack`. */
export function hLanguage(options: HLanguageOptions = {}): Extension {
  checkOptions(options, [...PARSE_OPTIONS, 'messages']);
  return [
    languageOptions.of({ ...resolveOptions(options), messages: options.messages }),
    parseField,
    highlighting,
    problems,
    languageData,
    autocompletion(),
    runningMarks,
  ];
}
