import { addTurn, createPosition, evaluate, formatReply, score, suggest } from '@kit/bulls-solver';
import { colors } from '@kit/terminal';
import { heading, say } from './print.js';

const SECRET = '4271';

export async function showBulls(): Promise<void> {
  heading('Bulls and Cows', `the solver looks for ${SECRET}; 1b2c is one bull and two cows`);
  let position = createPosition();
  for (let advice = suggest(position); advice.status === 'open'; advice = suggest(position)) {
    const reply = score(SECRET, advice.guess);
    say(
      `${String(advice.remaining).padStart(4)} possible  ${colors.bold(advice.guess)}  ${formatReply(reply)}`,
    );
    position = addTurn(position, advice.guess, reply);
  }
  const { strategy, secrets, total, mean, max } = await evaluate();
  say(
    '',
    `${strategy} on all ${secrets} secrets: ${total} guesses, mean ${mean.toFixed(3)}, at most ${max}`,
  );
}
