// Indonesian, model-translated: have a native speaker read it before you publish it.
// `BullsMessages` types each entry's values, and a missing entry fails to compile.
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

function badReply({ bulls, cows }: { bulls: number; cows: number }, reason: string): string {
  return `Jawaban ${bulls} banteng ${cows} sapi tidak mungkin: ${reason}.`;
}

function mustBe({ name, given }: Values<'not-text'>, expected: string): string {
  return `${name} harus berupa ${expected}, bukan ${given}.`;
}

const STORED = {
  game: 'Permainan tersimpan',
  view: 'Tampilan permainan',
  statistics: 'Statistik tersimpan',
  practice: 'Statistik latihan tersimpan',
  duel: 'Duel tersimpan',
};

export const indonesian: BullsMessages = {
  // Guesses, and how a game ends
  'entry-too-long': ({ length }) => `Tebakan hanya terdiri atas ${length} angka.`,
  'entry-repeats': ({ symbol }) => `Angka ${symbol} sudah dipakai.`,
  'entry-leading-zero': () => 'Kode tidak boleh diawali 0.',
  'entry-not-listed': () => 'Tidak ada kode seperti itu dalam daftar.',
  'code-too-long': (code) => badCode(code, 'terlalu panjang'),
  'code-needs-spaces': (code) => badCode(code, 'perlu spasi di antara simbolnya'),
  'code-unknown-symbol': (code) =>
    badCode(
      code,
      `memuat simbol tak dikenal di posisi ${code.place}; gunakan ${code.symbols.join(' ')}`,
    ),
  'code-wrong-length': (code) =>
    badCode(code, `berisi ${code.found} angka, seharusnya ${code.length}`),
  'code-repeats': (code) => badCode(code, `tidak boleh mengulang angka ${code.symbol}`),
  'code-leading-zero': (code) => badCode(code, 'tidak boleh diawali 0'),
  'code-not-listed': (code) => badCode(code, 'tidak ada dalam daftar'),
  'outcome-playing': ({ guesses }) => `Masih bermain setelah ${guesses} tebakan`,
  'outcome-won': (win) => `Terpecahkan ${inGuesses(win)}`,
  'outcome-cornered': (win) => `Tersudut ${inGuesses(win)}`,
  'outcome-out-of-guesses': () => 'Kesempatan menebak habis',
  'outcome-gave-up': ({ guesses }) => `Menyerah setelah ${guesses} tebakan`,
  'already-won': () => 'Permainan sudah dimenangkan.',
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

  // Replies that a player types, in a game where the computer guesses
  'reply-unclear': ({ given, example }) =>
    `Jawaban ${given} tidak jelas. Tulis banteng, lalu sapi: ${example} atau 1 2.`,
  'reply-ambiguous': ({ given, count }) =>
    `Jawaban ${given} tidak jelas. Tulis ${count} banteng atau ${count} sapi.`,
  'reply-too-many': (reply) => badReply(reply, `kode hanya berisi ${reply.length} angka`),
  'reply-too-few': (reply) =>
    badReply(reply, `dua kode selalu memiliki sedikitnya ${reply.fewest} angka yang sama`),
  'reply-lone-cow': (reply) =>
    badReply(reply, 'tidak ada posisi lain untuk sapi itu') +
    (reply.repeats ? ' Di sini setiap angka dalam kode hanya dihitung sekali.' : ''),
  'fits-with-repeats': ({ secret }) => `Mungkin ada angka yang berulang: ${secret} akan cocok.`,
  'fits-with-leading-zero': ({ secret }) => `Mungkin kodenya diawali 0: ${secret} akan cocok.`,
  'fits-place-by-place': ({ secret }) =>
    `Mungkin lawan menghitung angka berulang per posisi: ${secret} akan cocok. Di sini setiap angka dalam kode hanya dihitung sekali.`,

  // Saved data
  'in-stored': ({ what, cause }) => `${STORED[what]}: ${cause}`,
  'stored-not-text': ({ given }) => `Diperlukan teks atau bita, bukan ${given}.`,
  'stored-too-large': ({ megabytes }) => `Ukurannya melebihi batas ${megabytes} MB.`,
  'stored-undecodable': () => 'Isinya bukan teks UTF-8 atau UTF-16.',
  'stored-empty': () => 'Isinya kosong.',
  'stored-not-json': () => 'Isinya bukan JSON yang sah.',
  'stored-other-format': ({ format, given }) => `format harus "${format}", bukan ${given}.`,
  'stored-newer-version': ({ version }) => `Versi ${version} memerlukan aplikasi yang lebih baru.`,
  'stored-hints-miscounted': ({ count }) => `hints harus berupa daftar ${count} bilangan.`,
  'stored-no-secret-fits': () => 'Tidak ada kode yang cocok dengan semua jawaban.',
  'stored-false-reply': ({ turn }) => `Giliran ${turn}: Jawaban tidak cocok dengan kodenya.`,
  'stored-false-status': ({ status }) => `Status "${status}" tidak sesuai dengan gilirannya.`,
  'in-turn': ({ turn, cause }) => `Giliran ${turn}: ${cause}`,
  'in-line': ({ line, cause }) => `Baris ${line}: ${cause}`,
  'in-mark': ({ mark, cause }) => `Tanda ${mark}: ${cause}`,
  'in-field': ({ name, cause }) => `${name}: ${cause}`,
  'in-strategy': ({ name, cause }) => `Strategi ${name}: ${cause}`,

  // Rules, lists and dates
  'symbol-malformed': ({ given }) =>
    `Simbol harus 1 sampai 32 karakter tanpa spasi atau koma, bukan ${given}.`,
  'symbol-listed-twice': ({ given }) => `${given} tercantum dua kali.`,
  'unknown-symbol': ({ given, symbols }) => `${given} tidak termasuk ${symbols.join(' ')}.`,
  'zero-not-first': () => 'leadingZero memerlukan "0" sebagai simbol pertama.',
  'too-few-symbols': ({ length }) =>
    `Panjang ${length} memerlukan sedikitnya ${length} simbol, atau repeats.`,
  'too-many-codes': ({ count, limit }) =>
    `Aturan ini memiliki ${number(count)} kode; batasnya ${number(limit)}.`,
  'too-many-turns': ({ limit }) => `Satu permainan paling banyak ${limit} giliran.`,
  'list-with-rules': () => 'Dengan secrets, hanya daftar yang menentukan kode yang sah.',
  'list-empty': ({ name }) => `${name} harus berupa daftar berisi sedikitnya satu kode.`,
  'list-too-long': ({ limit }) => `Daftar paling banyak ${number(limit)} baris.`,
  'list-several-codes': ({ given }) =>
    `${given} bukan satu kode. Tulis satu per baris, atau sebutkan simbolnya jika berupa kata.`,
  'list-stray-character': ({ given, character, codePoint }) =>
    `${given} memuat ${character} (U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}). Hapus, atau sebutkan simbolnya.`,
  'not-an-instant': ({ given }) => `Diperlukan Date yang sah atau milidetik, bukan ${given}.`,
  'not-a-time-zone': ({ given }) =>
    `Waktu itu tidak ada di zona ${given}. Gunakan nama seperti "Asia/Jakarta".`,
  'not-a-date': ({ given }) => `${given} bukan tanggal. Tulis seperti 2027-01-31.`,
  'date-not-text': ({ given }) => `Tanggal harus berupa teks seperti 2027-01-31, bukan ${given}.`,

  // Mistakes in the calling code
  'not-an-object': (wrong) => mustBe(wrong, 'objek'),
  'not-a-list': (wrong) => mustBe(wrong, 'daftar'),
  'not-text': (wrong) => mustBe(wrong, 'teks'),
  'not-a-function': (wrong) => mustBe(wrong, 'fungsi'),
  'not-a-seed': (wrong) => mustBe(wrong, 'teks atau bilangan'),
  'not-a-signal': (wrong) => mustBe(wrong, 'AbortSignal'),
  'not-a-choice': (wrong) => mustBe(wrong, `salah satu dari ${wrong.choices.join(', ')}`),
  'not-a-whole-number': ({ min, max, ...wrong }) =>
    mustBe(wrong, `bilangan bulat mulai ${min}${max === null ? '' : ` sampai ${max}`}`),
  'unknown-key': ({ name, given, choices }) =>
    `${name}: Kunci harus salah satu dari ${choices.join(', ')}, bukan ${given}.`,
  'not-marks': ({ limit }) => `Catatan harus berupa daftar berisi paling banyak ${limit} tanda.`,
  'not-books': () => 'books harus berupa daftar buku langkah.',
  'not-a-notation': ({ names }) =>
    `notation harus salah satu dari ${names.join(', ')}, atau { bull, cow } dengan kata yang berbeda dan tanpa angka.`,
  'option-not-taken': ({ mode, source, option }) =>
    `Permainan ${mode} ini berasal dari ${source}, jadi tidak menerima ${option}.`,
  'needs-a-game': () =>
    'Diperlukan permainan dari createGame atau parseGame, bukan hanya aturan dan riwayat.',
  'view-has-no-secret': () =>
    'Diperlukan permainannya sendiri: tampilan tidak memuat kode rahasia.',
  'duel-ended': () => 'Duel sudah berakhir.',
  'duel-needs-two-sides': () => 'sides harus berisi dua pihak.',
  'duel-awaits-opponent': ({ side }) =>
    `Giliran sides[${side}], yaitu komputer. Panggil playOpponent.`,
  'duel-awaits-player': ({ side }) => `Giliran sides[${side}], yaitu pemain. Panggil playDuel.`,
  'duel-other-game': ({ side }) =>
    `Ini bukan permainan sides[${side}] dengan paling banyak satu tebakan tambahan.`,
  'duel-sides-differ': () => 'Aturan atau jumlah giliran kedua pihak tidak sama.',
  'strategy-gave-no-guess': () => 'Harus memberikan tebakan, atau daftar { guess }.',
  'strategy-never-wins': ({ name, guesses }) =>
    `Strategi ${name} belum menang setelah ${guesses} tebakan.`,
  'callback-failed': ({ given }) => `Callback atau pool gagal dengan ${given}.`,
  'rules-and-position': () => 'Berikan rules atau position, jangan keduanya.',
  'most-wins-without-limit': () => 'mostWins memerlukan maxGuesses.',
  'too-many-to-prove': ({ count, limit }) =>
    `Ada ${number(count)} kode yang cocok; batas pembuktian ${number(limit)}. Mulailah dari posisi yang lebih lanjut.`,
  verbatim: ({ text }) => text,
};
