// Text that a spreadsheet takes for a date or a time, although it has letters in it.

/** A CSV may be opened in any of these languages, whatever the laptop's own. */
const LANGUAGES =
  'en en-GB de de-AT fr es pt it nl sv da nb fi pl cs hu ro el tr ru uk id ja ko zh'.split(' ');
const ORDINAL_ENDINGS = ['st', 'nd', 'rd', 'th', 'er', 'o', 'of'];

const TIME_OF_DAY =
  /(?<=\d)(?: ?[ap]\.? ?m\.?| [ap]|h(?=\d\d))(?!\p{L})|(?<=\d)[時时시点分분秒초]/gu;
const ISO_MOMENT = /^\d{4}-?\d\d-?\d\dt\d[\d:.,+-]*z?$/;
const WORDS_AND_FIGURES = /^[\p{L}\p{M}\d\s.,:/'’-]+$/u;

interface Vocabulary {
  readonly months: ReadonlySet<string>;
  /** These are all the words that a written date may hold: its month, its weekday, "de", "年". */
  readonly all: ReadonlySet<string>;
}

const foldCase = (text: string): string => text.normalize('NFKC').toLowerCase().trim();
const wordsIn = (text: string): string[] => foldCase(text).match(/[\p{L}\p{M}]+/gu) ?? [];

function gatherVocabulary(): Vocabulary {
  // In any year, the firsts of the months fall on every weekday too.
  const days = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1, 12));
  const [months, others] = [[], [...ORDINAL_ENDINGS]] as [string[], string[]];
  for (const language of LANGUAGES) {
    for (const length of ['long', 'short'] as const) {
      const alone = new Intl.DateTimeFormat(language, { month: length });
      // Some languages decline the month's name inside a date.
      const inFull = new Intl.DateTimeFormat(language, {
        weekday: length,
        day: 'numeric',
        month: length,
        year: 'numeric',
      });
      for (const day of days) {
        months.push(...wordsIn(alone.format(day)));
        for (const { type, value } of inFull.formatToParts(day))
          (type === 'month' ? months : others).push(...wordsIn(value));
      }
    }
  }
  return { months: new Set(months), all: new Set([...months, ...others]) };
}

/** The vocabulary is gathered when it is first needed, which on most evenings is never. */
let vocabulary: Vocabulary | undefined;

/** Text is date-like if it has figures, a month or a time of day, and no word that a date would lack. */
export function isDateLike(cell: string): boolean {
  const text = foldCase(cell);
  if (ISO_MOMENT.test(text)) return true;
  if (!/\d/.test(text) || !WORDS_AND_FIGURES.test(text)) return false;
  const { months, all } = (vocabulary ??= gatherVocabulary());
  const timeless = text.replace(TIME_OF_DAY, ' ');
  const words = wordsIn(timeless);
  return (
    words.every((word) => all.has(word)) &&
    (timeless !== text || words.some((word) => months.has(word)))
  );
}
