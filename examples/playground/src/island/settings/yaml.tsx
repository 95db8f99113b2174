// The settings as text.
import type { IslandConfig } from '@kit/island-sim';
import { formatConfig } from '@kit/island-sim/config';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { parseDocument } from 'yaml';
import { change, speciesOf, type Draft } from './draft.js';
import { PROBLEM_ID, valueAt } from './fields.js';
import { judge } from './judge.js';

/** The text that the user wrote, with the form's edits made in it. `config` is what they come to. */
export function textOf(draft: Draft, config: IslandConfig): string {
  const { source, edits } = draft;
  if (source === undefined) return formatConfig(config, speciesOf(draft));
  if (Object.keys(edits).length === 0) return source;
  try {
    const document = parseDocument(source);
    for (const path of Object.keys(edits)) document.setIn(path.split('.'), valueAt(config, path));
    const text = document.toString({ lineWidth: 0 });
    if (JSON.stringify(judge({ ...draft, text }).config) === JSON.stringify(config)) return text;
  } catch {
    // The library reads more than plain YAML, such as a code fence or an empty heading.
  }
  const comments = source.match(/(?<=^|\s)(#|\/\/).*/g) ?? [];
  const top = comments.map((comment) => `${comment.replace(/^\/\//, '#')}\n`).join('');
  return top + formatConfig(config, speciesOf(draft));
}

/** Selects a line of the box, and scrolls to it. */
export function showLine(line: number): void {
  const box = document.querySelector<HTMLTextAreaElement>('.yaml textarea');
  if (!box) return;
  const lines = box.value.split('\n', line);
  const end = lines.join('\n').length;
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  box.scrollTop = (line - 2) * parseFloat(getComputedStyle(box).lineHeight);
}

interface YamlProps {
  readonly draft: Draft;
  readonly isWrong: boolean;
  /** The line at fault. */
  readonly line?: number;
}

export function Yaml({ draft, isWrong, line = 0 }: YamlProps): JSX.Element {
  const gutter = useRef<HTMLPreElement>(null);
  const text = draft.text ?? '';
  const numbers = text.split('\n').map((_, i) => `${i + 1}\n`);
  return (
    <label class="field">
      Every setting, in YAML or JSON. What you leave out has its default.
      <span class="yaml">
        <pre ref={gutter} aria-hidden="true">
          {numbers.slice(0, Math.max(0, line - 1)).join('')}
          <mark>{numbers[line - 1]}</mark>
          {numbers.slice(line).join('')}
        </pre>
        <textarea
          wrap="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          aria-invalid={isWrong}
          aria-describedby={PROBLEM_ID}
          onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
          onInput={({ currentTarget }) => {
            change(draft, { text: currentTarget.value });
          }}
        />
      </span>
    </label>
  );
}
