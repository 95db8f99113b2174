import { withoutCodeFences } from '../decode.js';
import { quote, reasonOf } from '../error.js';
import { messageOf } from '../format-message.js';
import { badRow, countLines, type RecordReader } from './row.js';

const STRING_OR_BRACE = /"(?:[^"\\\n]|\\.)*"?|[{}]/g;

function parseJson(text: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badRow(line, messageOf('not-json', { problem: reasonOf(error).slice(0, 200) }));
  }
}

/** Whether a text is only what may stand between two rows, in a list or on lines of their own. */
export const isSeparator = (text: string): boolean => /^[\s,[\]]*$/.test(withoutCodeFences(text));

/** Reads each outermost object. */
export const readJson: RecordReader = (text, firstLine, use) => {
  let [line, start, end, depth] = [firstLine, 0, 0, 0];
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === '{' && depth++ === 0) start = index;
    if (token !== '}' || depth === 0 || --depth > 0) continue;
    const [gap, record] = [text.slice(end, start), text.slice(start, index + 1)];
    line += countLines(gap);
    if (!isSeparator(gap))
      throw badRow(line, messageOf('not-json', { problem: quote(gap.trim()) }));
    use(parseJson(record, line), line);
    line += countLines(record);
    end = index + 1;
  }
  return end;
};
