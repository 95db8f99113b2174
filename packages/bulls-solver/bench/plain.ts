// The baseline: expected-size as one would first write it, with every guess scored against every
// candidate. It has no symmetry, no bounds and no table.
const CODES = Array.from({ length: 10_000 }, (_, n) =>
  Array.from(String(n).padStart(4, '0'), Number),
)
  .filter((digits) => new Set(digits).size === 4)
  .map((digits) => ({ digits, mask: digits.reduce((mask, digit) => mask | (1 << digit), 0) }));
const WIN = 20;

type Code = (typeof CODES)[number];

function replyOf(secret: Code, guess: Code): number {
  let reply = 0;
  for (let place = 0; place < 4; place++) {
    if (secret.digits[place] === guess.digits[place]) reply += 5;
    else reply += (secret.mask >> guess.digits[place]) & 1;
  }
  return reply;
}

function bestGuess(secrets: readonly Code[]): Code {
  if (secrets.length <= 2) return secrets[0];
  const sizes = new Int32Array(WIN + 1);
  let [best, least] = [CODES[0], Infinity];
  for (const guess of CODES) {
    sizes.fill(0);
    for (const secret of secrets) sizes[replyOf(secret, guess)]++;
    let cost = 1 - sizes[WIN];
    for (const size of sizes) cost += 2 * size * size;
    if (cost < least) [best, least] = [guess, cost];
  }
  return best;
}

/** The total of the whole tree. */
export function plainTotal(secrets: readonly Code[] = CODES): number {
  const guess = bestGuess(secrets);
  const parts = Array.from({ length: WIN + 1 }, (): Code[] => []);
  for (const secret of secrets) parts[replyOf(secret, guess)].push(secret);
  return parts
    .slice(0, WIN)
    .reduce((sum, part) => sum + (part.length > 0 ? plainTotal(part) : 0), secrets.length);
}

export function plainMove(candidates: readonly string[]): string {
  const kept = new Set(candidates);
  return bestGuess(CODES.filter(({ digits }) => kept.has(digits.join('')))).digits.join('');
}
