import { BullsError } from '@kit/bulls-solver';
import { Dialogue } from '@kit/terminal';

/** A mistake in one answer, after which the question is asked again. */
export class Mistake extends Error {}

/** With `json`, stdout is kept for the result, and the talk goes to stderr. */
export function openDialogue(json = false): Dialogue {
  return new Dialogue({
    onStderr: json,
    isMistake: (error) => error instanceof BullsError || error instanceof Mistake,
  });
}

/** An answer as a command word, which may start with a slash, and the words after it. */
export function splitCommand(answer: string): [name: string, words: string[]] {
  const [name, ...words] = answer.split(/[\s,]+/);
  return [name.toLowerCase().replace(/^\//, ''), words.filter(Boolean)];
}
