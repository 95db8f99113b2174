// What needs a page is played in Chromium, by the test of examples/own-robot.
import { CompletionContext } from '@codemirror/autocomplete';
import { Compartment, EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import {
  getBreakpoints,
  getParseResult,
  hBreakpoints,
  hLanguage,
  toggleBreakpoint,
} from '../src/codemirror/index.js';
import { HError } from '../src/index.js';

/** An editor whose cursor is at the `^`. */
function stateOf(text, ...extensions) {
  const selection = { anchor: Math.max(0, text.indexOf('^')) };
  return EditorState.create({
    doc: text.replace('^', ''),
    selection,
    extensions: [...extensions, hLanguage()],
  });
}

test.each([
  ['a(X,T):s^\nb:s\nb', true, ['X', 'T', 'a(X,T)', 'b']],
  ['a(X):X\n^', true, ['a(X)']],
  ['a(T):a(1+^\na(1)', true, ['T']],
  ['a(X):a(^\na(s)', false, ['X', 'a(X)']],
  ['a(X):Xs^\na(s)', false, undefined],
  ['a(X):X\nb(^', false, undefined],
  ['a(X^):X\na(s)', true, undefined],
  ['a(X):X^,b(Y):Y,b(s)', true, ['X', 'a(X)', 'b(Y)']],
  ['a(X):X,a(^)', true, ['a(X)']],
  ['a:s # see ^\na', true, undefined],
])('completion in %j, asked for: %s', (text, explicit, labels) => {
  const state = stateOf(text);
  const { head } = state.selection.main;
  const [source] = state.languageDataAt('autocomplete', head);
  expect(
    source(new CompletionContext(state, head, explicit))?.options.map(({ label }) => label),
  ).toEqual(labels);
});

test('the text is parsed again for an edit or new options, and not otherwise', () => {
  const language = new Compartment();
  const state = stateOf('sp', language.of(hLanguage()));
  const after = (spec) => getParseResult(state.update(spec).state);
  expect(getParseResult(state).program).toBeNull();
  expect(after({ selection: { anchor: 1 } })).toBe(getParseResult(state));
  expect(after({ changes: { from: 1, to: 2 } }).program.bytes).toBe(1);
  expect(
    after({ effects: language.reconfigure(hLanguage({ commands: 'sp' })) }).program.bytes,
  ).toBe(2);
  expect(() => hLanguage({ command: 'sp' })).toThrow(HError);
});

test.each([
  ['a(X):X\nsa(^lr)', [10]],
  ['^a(X):X\na(s)', [5]],
  ['a:^sa,a', [2]],
  ['a:sa,^a', [5]],
  ['slr # end^', [2]],
  ['# no^ code\ns', []],
])('F9 in %j sets a breakpoint, and then clears it', (text, starts) => {
  let state = stateOf(text, hBreakpoints());
  const toggle = () => {
    toggleBreakpoint({ state, dispatch: (transaction) => (state = transaction.state) });
    return getBreakpoints(state).map(({ start }) => start);
  };
  expect([toggle(), toggle()]).toEqual([starts, []]);
});

test.each([
  ['an insertion before it', { from: 2, insert: 'rr' }, [4]],
  ['its own replacement', { from: 2, to: 3, insert: 'r' }, [2]],
  ['its deletion, to the next statement', { from: 2, to: 3 }, [2]],
  ['the deletion of its line, to nowhere', { from: 0, to: 5 }, []],
])('a breakpoint follows %s', (_, changes, starts) => {
  const { state } = stateOf('a:sl\nra', hBreakpoints([{ start: 2, end: 3 }])).update({ changes });
  expect(getBreakpoints(state).map(({ start }) => start)).toEqual(starts);
});
