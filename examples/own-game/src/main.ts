import { BullsError, formatMessage, formatReply, type BullsMessage } from '@kit/bulls-solver';
import { checkNotes, listHints, review } from '@kit/bulls-solver/coach';
import * as bulls from '@kit/bulls-solver/game';
import { indonesian, notation } from './messages.js';

const TITLE = 'Banteng dan Sapi';
const MAX_GUESSES = 8;
const DAY_MS = 86_400_000;
/** Your own seed gives your own series of dailies. Changing it later changes them all. */
const SEED = 'banteng-dan-sapi';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const input = byId('guess') as HTMLInputElement;
const today = (): string => bulls.calendarDate(Date.now());
const say = (message: BullsMessage | BullsError): string => formatMessage(message, indonesian);

function createDaily(): bulls.Game {
  return bulls.createGame({ date: today(), seed: SEED, maxGuesses: MAX_GUESSES });
}

let game = createDaily();
let statistics = bulls.createStatistics();
let canSave = true;

/** After a failure the game goes on in memory, so a save that we cannot read is never replaced. */
function useStorage(action: () => void): void {
  try {
    if (canSave) action();
  } catch (error) {
    canSave = false;
    const cause = error instanceof BullsError ? say(error) : 'Penyimpanan peramban tidak tersedia.';
    byId('warning').textContent = `${cause} Permainan ini tidak akan disimpan.`;
  }
}

function load(): void {
  const savedStatistics = localStorage.getItem(`${SEED}/statistics`);
  if (savedStatistics !== null) statistics = bulls.parseStatistics(savedStatistics);
  const savedGame = localStorage.getItem(`${SEED}/game`);
  if (savedGame !== null) game = bulls.parseGame(savedGame);
}

function save(): void {
  localStorage.setItem(`${SEED}/statistics`, bulls.formatStatistics(statistics));
  localStorage.setItem(`${SEED}/game`, bulls.formatGame(game));
}

function update(next: bulls.Game): void {
  game = next;
  // This counts only a finished daily, and only once.
  statistics = bulls.recordGame(statistics, game);
  useStorage(save);
  render();
}

const isOld = (): boolean => game.date !== null && game.date < today();
const noteOn = (symbol: string): bulls.Mark | undefined =>
  game.notes.find((note) => note.symbol === symbol);

/** A list item. Text goes in as text, never as HTML. */
function item(text: string, heading?: string): HTMLElement {
  const element = document.createElement('li');
  if (heading) element.appendChild(document.createElement('b')).append(heading);
  element.append(text);
  return element;
}

// A note goes from nothing to `out`, to `in`, and back to nothing.
const noteButtons = game.rules.symbols.map((symbol) => {
  const button = byId('notes').appendChild(document.createElement('button'));
  button.textContent = symbol;
  button.onclick = () => {
    update(bulls.toggleNote(game, { kind: noteOn(symbol) ? 'in' : 'out', symbol }));
  };
  return { symbol, button };
});

function render(): void {
  // While yesterday's game is still being played, the streak waits for it.
  const isLate =
    game.status === 'playing' && Date.parse(today()) - Date.parse(game.date ?? '') === DAY_MS;
  const asOf = isLate && game.date ? game.date : today();
  const { streak, played, won } = bulls.summarizeStatistics(statistics, asOf);
  byId('next').hidden = !isOld();
  const day = new Date(`${game.date ?? today()}T12:00`);
  byId('date').textContent = day.toLocaleDateString('id', { dateStyle: 'long' });
  byId('streak').textContent = `${streak} hari beruntun · menang ${won} dari ${played}`;
  byId('turns').replaceChildren(
    ...game.history.map(({ guess, reply }) => item(formatReply(reply, { notation }), guess)),
  );
  const isPlaying = game.status === 'playing';
  byId('playing').hidden = !isPlaying;
  byId('ended').hidden = isPlaying;
  if (isPlaying) renderPlaying();
  else renderEnded();
}

function renderPlaying(): void {
  byId('status').textContent = `Tebakan ke-${game.history.length + 1} dari ${game.maxGuesses}`;
  const hints = listHints(game, { count: game.hints.at(-1) });
  byId('hints').replaceChildren(...hints.map((hint) => item(say(hint))));
  byId('hint').toggleAttribute('disabled', hints.at(-1)?.kind === 'move');
  byId('verdicts').replaceChildren();
  byId('check').toggleAttribute('disabled', game.notes.length === 0);
  for (const { symbol, button } of noteButtons) {
    const kind = noteOn(symbol)?.kind;
    button.dataset.mark = kind ?? '';
    button.ariaLabel = kind ? `${symbol}: ${kind === 'in' ? 'ada' : 'tidak ada'}` : symbol;
  }
}

function renderEnded(): void {
  const outcome = say(bulls.describeOutcome(game));
  byId('status').textContent = `${outcome}. Kodenya ${game.secret ?? ''}.`;
  // With the notation, remarks quote replies in our own words.
  const { moves } = review({ ...game, notation });
  byId('review').replaceChildren(
    ...moves.map(({ guess, skill, luck, remarks }) =>
      item(remarks.map(say).join('\n'), `${guess} · keahlian ${skill} · keberuntungan ${luck}`),
    ),
  );
  const title = `${TITLE} · ${game.date ?? ''}`;
  byId('share').textContent = bulls.formatShareText(game, { title, outcome });
}

input.oninput = () => {
  const { problem } = bulls.checkPartialGuess(input.value, game.rules);
  byId('problem').textContent = problem ? say(problem) : '';
};
byId('form').onsubmit = (event) => {
  event.preventDefault();
  if (input.value === '') return;
  const { guess } = bulls.checkPartialGuess(input.value, game.rules);
  if (game.history.some((turn) => turn.guess === guess)) {
    byId('problem').textContent = 'Tebakan itu sudah dicoba.';
    return;
  }
  try {
    update(bulls.playGuess(game, input.value));
    input.value = '';
  } catch (error) {
    // A refused guess costs no turn.
    if (!(error instanceof BullsError)) throw error;
    byId('problem').textContent = say(error);
  }
};
byId('hint').onclick = ({ detail: clicks }) => {
  // A double click asks for one hint.
  if (clicks < 2) update(bulls.recordHint(game));
};
byId('next').onclick = () => {
  update(createDaily());
};
byId('check').onclick = () => {
  const { verdicts } = checkNotes(game, game.notes);
  byId('verdicts').replaceChildren(...verdicts.map((verdict) => item(say(verdict))));
};

// Another tab may have played, or midnight may have passed.
window.onstorage = window.onfocus = () => {
  useStorage(load);
  render();
};

useStorage(load);
// An earlier day's game that is under way stays, so that midnight does not break a streak.
const isUnderWay = game.status === 'playing' && game.history.length > 0;
update(isOld() && !isUnderWay ? createDaily() : game);
