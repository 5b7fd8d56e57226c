// What people write beside an amount to say its currency. It all comes from `Intl`.
import type { Currency } from './money.ts';

const foldSign = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\.$/, '');

/** The locales are the app's own, the laptop's, and that of the country whose code the currency's starts with. */
const localesOf = ({ code }: Currency): (string | undefined)[] => [
  'en-GB',
  undefined,
  new Intl.Locale('und', { region: code.slice(0, 2) }).maximize().baseName,
];

/** Spells the currency for one, a few and many, since its name may change with each. */
const spellingsOf = (
  currency: Currency,
  currencyDisplay: 'code' | 'symbol' | 'narrowSymbol' | 'name',
): string[] =>
  localesOf(currency).flatMap((locale) => {
    const options = { currency: currency.code, currencyDisplay, maximumFractionDigits: 0 };
    const format = new Intl.NumberFormat(locale, { style: 'currency', ...options });
    return [1, 2, 5]
      .flatMap((amount) => format.formatToParts(amount))
      .flatMap(({ type, value }) => (type === 'currency' ? foldSign(value) : []));
  });

/** A currency may be typed as its sign, code or name, as a word of that name, whole or shortened, or not at all. */
export function isSignOf(typed: string, currency: Currency, side: 'before' | 'after'): boolean {
  if (!typed) return true;
  const sign = foldSign(typed);
  const symbols = (['code', 'symbol', 'narrowSymbol'] as const).flatMap((display) =>
    spellingsOf(currency, display),
  );
  const words = spellingsOf(currency, 'name').flatMap((name) => [name, ...name.split(' ')]);
  if ([...symbols, ...words].includes(sign)) return true;
  // One letter is no abbreviation: "1k" is not a krona, nor "50p" fifty pounds. Nor is "50ps", as "Rs 50" is rupees.
  const isShortFor = (word: string): boolean =>
    word.startsWith(sign) || (side === 'before' && sign === `${word[0]}${word.slice(-1)}`);
  return sign.length > 1 && words.some(isShortFor);
}
