// The app whose size is measured: it plays the classic game perfectly.
import { addTurn, createPosition, suggest } from '@kit/bulls-solver';

/** @param {(guess: string) => string} ask */
export function play(ask) {
  let position = createPosition();
  for (let guess; (guess = suggest(position).guess);)
    position = addTurn(position, guess, ask(guess));
  return position;
}
