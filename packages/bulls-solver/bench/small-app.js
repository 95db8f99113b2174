// The smallest app that plays perfectly: no reasons, suspects, limits or other strategies.
export { addTurn, createPosition, nextGuess } from '@kit/bulls-solver';
