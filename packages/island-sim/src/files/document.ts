// What the readers of configs and scenarios share: YAML or JSON as people type and paste it.
import stripJsonComments from 'strip-json-comments';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import { decodeText, withoutCodeFences } from '../decode.js';
import { IslandError, locating, printable, reasonOf, refusal, within } from '../error.js';
import { messageOf } from '../format-message.js';
import { checkLimit, LIMITS } from '../limits.js';

/** The YAML reader's time grows with the square of its keys, and its stack with their nesting. */
export function checkItemCount(text: string): void {
  checkLimit('too-many-items', text.replace(/[^:,[{?-]/g, '').length, LIMITS.configItems);
}

/** Blanks the comments of JSON. In YAML, `//` may be part of a value. */
function withoutJsonComments(text: string): string {
  const stripped = stripJsonComments(text);
  return /^\s*(\[\s*)?(\{\s*["}]|\])/.test(stripped) ? stripped : text;
}

/** Blanks a fence of tildes. Only the outermost lines can be one: further in, they are a river. */
function withoutTildeFence(text: string): string {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => line.trim() !== '');
  const last = lines.findLastIndex((line) => line.trim() !== '');
  const [opening = '', closing = ''] = [lines.at(first)?.trimEnd(), lines.at(last)?.trimEnd()];
  if (!/^~{3,} *\w*$/.test(opening) || !/^~{3,}$/.test(closing)) return text;
  return lines.with(first, '').with(last, '').join('\n');
}

function sameKey(a: unknown, b: unknown): boolean {
  if (!isScalar(a) || !isScalar(b)) return a === b;
  return String(a.value).toLowerCase() === String(b.value).toLowerCase();
}

/** A parsed file that knows on which line each of its keys stands. */
export class SourceDocument {
  /** The text that was parsed. Every line has the number that it had in the file. */
  readonly text: string;
  readonly yaml: Document;
  private readonly lines = new LineCounter();

  constructor(source: unknown) {
    this.text = withoutJsonComments(withoutTildeFence(withoutCodeFences(decodeText(source))));
    if (this.text.trim() === '') throw refusal('invalid-config', 'empty-file', {});
    if (this.text.includes('\0')) throw refusal('invalid-config', 'not-utf-8', {});
    checkItemCount(this.text);
    this.yaml = parseDocument(this.text, {
      lineCounter: this.lines,
      prettyErrors: false,
      merge: true,
      stringKeys: true,
      uniqueKeys: sameKey,
    });
    this.checkSyntax();
  }

  /** The contents as plain data, or null for a file of comments alone. */
  data(): unknown {
    try {
      return this.yaml.toJS();
    } catch (cause) {
      const message = messageOf('bad-syntax', { problem: reasonOf(cause) });
      throw new IslandError('invalid-config', message, {}, { cause });
    }
  }

  /** Runs a check, and adds to its error the line of the key at that error's path. */
  withLines<T>(check: () => T): T {
    return locating(check, (error) => {
      const offset = this.offsetOf(error.place.path ?? '');
      if (offset === undefined) return error;
      const { line } = this.lines.linePos(offset);
      return within(error, messageOf('at-line', { line }), { line });
    });
  }

  private checkSyntax(): void {
    const fault = this.yaml.errors.at(0) ?? this.yaml.warnings.at(0);
    if (!fault) return;
    const { line, col: column } = this.lines.linePos(fault.pos[0]);
    let problem = messageOf('bad-syntax', { problem: printable(fault.message.slice(0, 200)) });
    if (fault.code === 'MULTIPLE_DOCS') problem = messageOf('several-documents', {});
    const isYamlWithTab =
      !/^\s*[[{]/.test(this.text) && /^ *\t/.test(this.text.split('\n')[line - 1]);
    if (isYamlWithTab) problem = messageOf('tab-indent', {});
    const error = new IslandError('invalid-config', problem, { line });
    throw within(error, messageOf('at-line', { line, column }));
  }

  /** Where the key at a dotted path is written, or else the nearest heading above it. */
  private offsetOf(path: string): number | undefined {
    let node: unknown = this.yaml.contents;
    let offset: number | undefined;
    let rest = `${path}.`;
    while (rest !== '') {
      const child = childrenOf(node).find(({ name }) => rest.startsWith(`${name}.`));
      if (!child) break;
      ({ node, offset } = child);
      rest = rest.slice(child.name.length + 1);
    }
    return offset;
  }
}

/** The items of a list, named by their index, or the entries of a map. A name may hold dots. */
function childrenOf(parent: unknown): { name: string; node: unknown; offset?: number }[] {
  const start = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);
  if (isSeq(parent)) {
    return parent.items.map((node, i) => ({ name: String(i), node, offset: start(node) }));
  }
  if (!isMap(parent)) return [];
  return parent.items.map(({ key, value }) => ({
    name: isScalar(key) ? String(key.value) : '',
    node: value,
    offset: start(key),
  }));
}
