// Indonesian, model-translated: have a native speaker read it before you publish it.
// `BullsMessages` types each entry's values, and a message without an entry stays English.
import type { BullsMessages, ReplyWords } from '@kit/bulls-solver';

type Values<Key extends keyof BullsMessages> = Parameters<Required<BullsMessages>[Key]>[0];
type Mark = Values<'note-proven'>['mark'];
type Effect = Values<'reason-probe'>['effect'];

/** Our words for a bull and a cow. */
export const notation: ReplyWords = { bull: 'banteng', cow: 'sapi' };

const number = (value: number, maximumFractionDigits = 1): string =>
  value.toLocaleString('id', { maximumFractionDigits });
const list = (words: readonly string[]): string => new Intl.ListFormat('id').format(words);
/** Never 0% or 100% for what is not certain. */
const percent = (chance: number): string =>
  `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
const about = (exact: boolean): string => (exact ? '' : 'sekitar ');
const praise = (exact: boolean): string =>
  exact ? 'Langkah terbaik' : 'Sebaik langkah terbaik yang ditemukan';

function claim({ kind, symbol, place }: Mark): string {
  const verb = kind === 'in' || kind === 'at' ? 'ada' : 'tidak ada';
  return `${symbol} ${verb} ${place === undefined ? 'dalam kode' : `di posisi ${place}`}`;
}

function claims(marks: readonly Mark[]): string {
  const groups = (['out', 'in'] as const).flatMap((kind) => {
    const symbols = marks.filter((mark) => mark.kind === kind).map(({ symbol }) => symbol);
    return symbols.length > 0 ? claim({ kind, symbol: list(symbols) }) : [];
  });
  return [...groups, ...marks.filter(({ place }) => place !== undefined).map(claim)].join('; ');
}

function groups({ parts, mean, worst }: Effect): string {
  return `${parts} kelompok, dengan sisa rata-rata ${number(mean)} dan paling banyak ${number(worst)}`;
}

function splits({ candidates, effect }: Values<'reason-probe'>): string {
  return `membagi ${number(candidates)} kandidat menjadi ${groups(effect)}`;
}

function inGuesses({ guesses, hints }: Values<'outcome-won'>): string {
  return `dalam ${guesses} tebakan${hints > 0 ? `, dengan ${hints} petunjuk` : ''}`;
}

function badCode({ role, given }: Values<'code-too-long'>, fault: string): string {
  return `${role === 'guess' ? 'Tebakan' : 'Kode rahasia'} ${given} ${fault}.`;
}

export const indonesian: BullsMessages = {
  // Guesses, and how a game ends
  'entry-too-long': ({ length }) => `Tebakan hanya terdiri atas ${length} angka.`,
  'entry-repeats': ({ symbol }) => `Angka ${symbol} sudah dipakai.`,
  'code-too-long': (code) => badCode(code, 'terlalu panjang'),
  'code-unknown-symbol': (code) =>
    badCode(
      code,
      `memuat simbol tak dikenal di posisi ${code.place}; gunakan ${code.symbols.join(' ')}`,
    ),
  'code-wrong-length': (code) =>
    badCode(code, `berisi ${code.found} angka, seharusnya ${code.length}`),
  'code-repeats': (code) => badCode(code, `tidak boleh mengulang angka ${code.symbol}`),
  'outcome-won': (win) => `Terpecahkan ${inGuesses(win)}`,
  'outcome-out-of-guesses': () => 'Kesempatan menebak habis',
  'game-ended': ({ status }) =>
    `Permainan sudah berakhir dengan ${status === 'won' ? 'kemenangan' : 'kekalahan'}.`,

  // Hints, and the reasons for a move
  'hint-all-secrets': ({ remaining }) => `Ada ${number(remaining)} kemungkinan kode.`,
  'hint-count': ({ remaining }) => `Ada ${number(remaining)} kode yang cocok dengan semua jawaban.`,
  'hint-facts': ({ marks }) => `Yang sudah pasti: ${claims(marks)}.`,
  'hint-likely': ({ symbol, chance }) =>
    `Belum ada yang pasti. Tidak ada angka yang lebih mungkin daripada ${symbol} (${percent(chance)}).`,
  'hint-plan': ({ canWin, fresh }) => {
    const aim = canWin
      ? 'Cari tebakan yang cocok dengan semua jawaban'
      : 'Di sini paling baik memakai tebakan yang tidak bisa menang';
    return `${aim}, ${fresh > 0 ? `dengan ${fresh}` : 'tanpa'} angka yang belum dicoba.`;
  },
  'hint-symbols': ({ symbols }) => `Coba ${list(symbols)}; urutannya cari sendiri.`,
  'hint-move': ({ guess, cause }) => `Tebak ${guess}. ${cause}`,
  'reason-certain': () => 'Hanya kode ini yang cocok.',
  'reason-candidate': (move) => `Tebakan ini bisa menang, dan ${splits(move)}.`,
  'reason-probe': (move) => `Tebakan ini tidak bisa menang, dan ${splits(move)}.`,
  'reason-useless': () => 'Tebakan ini tidak bisa menang dan tidak memberi informasi.',
  'reason-best-chance': ({ won, candidates }) =>
    `Tebakan ini tidak bisa menang, tetapi memberi peluang terbaik untuk selesai tepat waktu: ${number(won)} dari ${number(candidates)} kandidat.`,
  'reason-fewest-guesses': ({ mean }) =>
    `Tebakan ini tidak bisa menang, tetapi paling hemat langkah: rata-rata ${number(mean, 2)} tebakan.`,
  'reason-better-split': (move) =>
    `Tebakan ini tidak bisa menang, tetapi ${splits(move)}. Adapun ${move.rival}, yang bisa menang, membaginya menjadi ${groups(move.rivalEffect)}.`,
  'reason-tells-more': ({ rival }) =>
    `Tebakan ini tidak bisa menang, tetapi memberi lebih banyak informasi daripada ${rival}, yang bisa menang.`,

  // Notes and the review
  'note-proven': ({ mark }) => `Benar: ${claim(mark)}.`,
  'note-wrong': ({ mark }) => `Catatan “${claim(mark)}” bertentangan dengan jawaban.`,
  'note-unproven': ({ mark, chance }) =>
    `Belum pasti bahwa ${claim(mark)}: peluangnya ${percent(chance)}.`,
  'remark-best': ({ exact }) => `${praise(exact)}.`,
  'remark-probe': ({ exact }) =>
    `${praise(exact)}: tidak bisa menang, tetapi membagi kandidat dengan baik.`,
  'remark-worse': ({ best, lost, exact }) => {
    const amount = lost < 0.01 ? 'kurang dari 0,01' : about(exact) + number(lost, 2);
    return `${best} lebih baik: rata-rata menghemat ${amount} tebakan.`;
  },
  'remark-worse-chance': ({ best, bestWon, won, candidates, exact }) =>
    `${best} lebih berpeluang selesai tepat waktu: ${about(exact)}${number(bestWon)} dari ${number(candidates)} kandidat, dibandingkan ${number(won)}.`,
  'remark-useless': ({ best }) =>
    `Tidak memberi informasi, jadi satu tebakan terbuang. Yang terbaik adalah ${best}.`,
  'remark-ignored': ({ guess, earlier, turn, needed, given }) =>
    `${guess} tidak mungkin kodenya: ${earlier} pada giliran ${turn} akan mendapat ${needed}, bukan ${given}.`,
  'remark-lucky-win': ({ candidates }) =>
    `Beruntung: ini satu dari ${number(candidates)} kandidat.`,
  'remark-lucky': ({ remaining, mean }) =>
    `Beruntung: tersisa ${number(remaining)}, padahal rata-rata ${number(mean)}.`,
  'remark-unlucky': ({ remaining, mean }) =>
    `Kurang beruntung: tersisa ${number(remaining)}, padahal rata-rata ${number(mean)}.`,
  'remark-missed': ({ candidates }) =>
    `Kurang beruntung: peluangnya satu dari ${number(candidates)}, dan meleset.`,

  // Saved data
  'in-stored': ({ cause }) => `Data tersimpan: ${cause}`,
  'stored-empty': () => 'Isinya kosong.',
  'stored-not-json': () => 'Isinya bukan JSON yang sah.',
  'stored-other-format': ({ format, given }) => `format harus "${format}", bukan ${given}.`,
  'stored-newer-version': ({ version }) => `Versi ${version} memerlukan aplikasi yang lebih baru.`,
};
