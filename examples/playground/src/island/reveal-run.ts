import { reveal } from '../shell/focus.js';

/** Shows a run that was just opened. Space then plays it, and does not press the opener again. */
export function revealRun(): void {
  reveal('.map');
  reveal('.play', { focus: true });
}
