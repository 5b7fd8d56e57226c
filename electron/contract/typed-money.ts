// An amount of money as people type it, whatever their country. Phones run this too, and Safari 15 has no lookbehind.
import { isSignOf } from './currency-signs.ts';
import { BRITISH_ENGLISH, type Language } from './languages.ts';
import { MOST_MONEY } from './limits.ts';
import { money, type Currency } from './money.ts';
import { Refused } from './refusal.ts';

/** What stands before the figures, the figures, and what follows. A Swedish "20:-" is twenty. */
const PARTS =
  /^((?:\p{L}\.|\p{L}(?![.,])|[^\d.,\p{L}])*?)\s*([\d.,](?:[\d.,'’‘\s]*[\d.,])?)(?::[-–—]+)?\s*(\D*)$/u;
/** A Swiss "20.–" is twenty. */
const DASH_AS_FRACTION = /(\d[.,])[-–—]+(?=\D*$)/;
/** The French write "20€50". */
const SIGN_AS_POINT = /^([\d.'’‘\s]*\d)\s*(\p{Sc}|\p{L}+\.?)\s*(\d+)$/u;

/** Digits are grouped in threes, or in India's twos and then a three. */
const GROUPED = /^[1-9](?:\d{0,2}(\D)(?:\d{3}\1)*|\d?(\D)(?:\d{2}\2)+)\d{3}$/;

/** What the figures come to if `point` is their decimal mark; nothing if they make no sense so. */
function readFigures(figures: string, point: string, { digits }: Currency): number[] {
  const [whole = '', fraction = '', ...more] = figures.split(point);
  const isSound =
    more.length === 0 &&
    (/^\d*$/.test(whole) || GROUPED.test(whole)) &&
    new RegExp(`^\\d{0,${digits}}0*$`).test(fraction);
  const minor = whole.replace(/\D/g, '') + fraction.padEnd(digits, '0').slice(0, digits);
  return isSound ? [Number(minor)] : [];
}

function partsOf(
  text: string,
  currency: Currency,
): [before: string, figures: string, after: string] {
  const [, whole, sign = '', fraction = ''] = SIGN_AS_POINT.exec(text) ?? [];
  if (fraction.length === currency.digits && whole && isSignOf(sign, currency, 'after'))
    return ['', `${whole},${fraction}`, sign];
  const [, before = '', figures = '', after = ''] =
    PARTS.exec(text.replace(DASH_AS_FRACTION, '$1')) ?? [];
  return [before, figures, after];
}

export type NotMoney =
  | { readonly why: 'not-an-amount' }
  | { readonly why: 'too-much' }
  | { readonly why: 'stray-text'; readonly stray: string };

/** Gives every amount that the text could mean, largest first: one, or two to ask about. */
export function amountsIn(
  text: string,
  currency: Currency,
  language: Language,
): number[] | NotMoney {
  const [before, figures, after] = partsOf(text.normalize('NFKC').trim().slice(0, 100), currency);
  const readings = ['.', ','].flatMap((point) => readFigures(figures, point, currency));
  if (!/\d/.test(figures) || readings.length === 0) return { why: 'not-an-amount' };
  const stray = !isSignOf(before, currency, 'before')
    ? before
    : !isSignOf(after, currency, 'after') && after;
  if (stray) return { why: 'stray-text', stray };
  const amounts = [...new Set(readings)].sort((a, b) => b - a);
  if (amounts.some((amount) => amount > MOST_MONEY)) return { why: 'too-much' };
  // A thousand is "1,000" in English and "1.000" in German. Only a currency with three decimals makes that doubtful.
  const groupMark = (1_000_000).toLocaleString(language).charAt(1);
  return figures.includes(groupMark) && currency.digits < 3 ? amounts.slice(0, 1) : amounts;
}

export const exampleAmount = ({ digits }: Currency): number => Math.round(20.5 * 10 ** digits);

/** A refusal shows these, and never says to leave stray text out: without its letter, "£1k" or "50p" is another amount. */
export function fullAmounts({ digits }: Currency): number[] {
  const unit = 10 ** digits;
  return [1000 * unit, ...(unit > 1 ? [unit / 2] : [])];
}

/** As `amountsIn`, for the host and the staff. Refuses any other text. */
export function readMoney(text: string, currency: Currency): number[] {
  const read = amountsIn(text, currency, BRITISH_ENGLISH);
  if (Array.isArray(read)) return read;
  const written = (amount: number): string => money(amount, currency);
  if (read.why === 'too-much')
    throw new Refused('over-the-limit', `An amount can be at most ${written(MOST_MONEY)}.`);
  throw new Refused(
    'malformed',
    read.why === 'stray-text'
      ? `“${read.stray}” is not understood. Type the full amount in ${currency.code}, such as ${fullAmounts(currency).map(written).join(' or ')}.`
      : `That is not an amount. Type it in figures, as in ${written(exampleAmount(currency))}.`,
  );
}
