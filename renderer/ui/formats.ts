// Numbers, lists, money and times as the page's language writes them. Each also takes another language.
import type { Language } from '../../electron/contract/languages.ts';
import { money as moneyIn, type Currency } from '../../electron/contract/money.ts';
import { language } from './messages.ts';

/** Making a formatter takes far longer than using one. */
function onePerLanguage<Format>(
  make: (language: Language) => Format,
): (language: Language) => Format {
  const made = new Map<Language, Format>();
  return (wanted) => made.get(wanted) ?? (made.set(wanted, make(wanted)).get(wanted) as Format);
}

const figures = onePerLanguage((each) => new Intl.NumberFormat(each));
const percents = onePerLanguage((each) => new Intl.NumberFormat(each, { style: 'percent' }));
const lists = onePerLanguage((each) => new Intl.ListFormat(each));

export const figure = (amount: number, inLanguage = language.value): string =>
  figures(inLanguage).format(amount).replace('-', '−');

/** Writes an amount with its sign, and a true minus. */
export const signed = (amount: number, inLanguage = language.value): string =>
  (amount > 0 ? '+' : '') + figure(amount || 0, inLanguage);

export const percent = (hundredths: number, inLanguage = language.value): string =>
  percents(inLanguage).format(hundredths / 100);

/** "Ada, Ben and Cy". */
export const listWords = (items: Iterable<string>, inLanguage = language.value): string =>
  lists(inLanguage).format(items);

export const money = (amount: number, currency: Currency, inLanguage = language.value): string =>
  moneyIn(amount, currency, inLanguage);

export const dateAndTime = (
  at: number,
  options: Intl.DateTimeFormatOptions,
  inLanguage = language.value,
): string => new Intl.DateTimeFormat(inLanguage, options).format(at);
