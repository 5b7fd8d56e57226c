// An amount of money as people type it, whatever their country.
import { MOST_MONEY } from './limits.ts';
import { currencySign, money, type Currency } from './money.ts';
import { Refused } from './refusal.ts';

/** What stands before the figures, the figures, and what follows. A Swiss "20.–" is twenty. */
const PARTS = /^([^\d.,]*?)\s*([\d.,](?:[\d.,'’‘\s]*[\d.,])?)(?:(?<=[.,])[-–—]+)?\s*(\D*)$/u;
/** In threes, or in India's twos and then a three. */
const GROUPED = /^[1-9]\d{0,2}(\D)(?:(?:\d{3}\1)*|(?<=^\d{1,2}\D)(?:\d{2}\1)+)\d{3}$/;

/** What the figures come to if `point` is their decimal mark; nothing if they make no sense so. */
function reading(figures: string, point: string, { digits }: Currency): number[] {
  const [whole = '', fraction = '', ...more] = figures.split(point);
  const isSound =
    more.length === 0 &&
    (/^\d*$/.test(whole) || GROUPED.test(whole)) &&
    new RegExp(`^\\d{0,${digits}}0*$`).test(fraction);
  const minor = whole.replace(/\D/g, '') + fraction.padEnd(digits, '0').slice(0, digits);
  return isSound ? [Number(minor)] : [];
}

function isSignOf(sign: string, currency: Currency): boolean {
  const wide = new Intl.NumberFormat('en-GB', { style: 'currency', currency: currency.code });
  const known = ['', currency.code, currencySign(currency), wide.format(0).replace(/[\d.\s]/g, '')];
  const plain = (text: string): string => text.normalize('NFKC').replace(/\.$/, '').toLowerCase();
  return known.some((each) => plain(each) === plain(sign));
}

/** Every amount that it could mean, largest first: one, or two to ask about. Or else a refusal. */
export function readMoney(text: string, currency: Currency): number[] {
  const [, before = '', figures = '', after = ''] =
    PARTS.exec(text.normalize('NFKC').trim().slice(0, 100)) ?? [];
  const readings = ['.', ','].flatMap((point) => reading(figures, point, currency));
  const example = money(Math.round(20.5 * 10 ** currency.digits), currency);
  if (!/\d/.test(figures) || readings.length === 0)
    throw new Refused('malformed', `That is not an amount. Type it in figures, as in ${example}.`);
  if (![before, after].every((sign) => isSignOf(sign, currency))) {
    const sign = isSignOf(before, currency) ? after : before;
    throw new Refused(
      'malformed',
      `Leave out “${sign}”: tonight’s amounts are in ${currency.code}.`,
    );
  }
  const amounts = [...new Set(readings)].sort((a, b) => b - a);
  if (amounts.some((amount) => amount > MOST_MONEY))
    throw new Refused('over-the-limit', `An amount can be at most ${money(MOST_MONEY, currency)}.`);
  // The app itself writes a thousand as "1,000". Only a currency with three decimals makes that doubtful.
  return figures.includes(',') && currency.digits < 3 ? amounts.slice(0, 1) : amounts;
}
