// Money is a whole number of a currency's minor units. It is never chips.
import { BRITISH_ENGLISH, type Language } from './languages.ts';

export interface Currency {
  readonly code: string;
  /** The digits are stored with the code, because `Intl` has changed its mind about some currencies' minor units. */
  readonly digits: number;
}

export const currencyOf = (code: string): Currency => ({
  code,
  digits:
    new Intl.NumberFormat('en-GB', { style: 'currency', currency: code }).resolvedOptions()
      .maximumFractionDigits ?? 0,
});

export const sameCurrency = (a: Currency, b: Currency): boolean =>
  a.code === b.code && a.digits === b.digits;

/** A spreadsheet counts in pounds, and not in pence. */
export const majorUnits = (amount: number, { digits }: Currency): number => amount / 10 ** digits;

const formats = new Map<string, Intl.NumberFormat>();

function formatOf(
  { code, digits }: Currency,
  style: 'currency' | 'decimal',
  language: Language = BRITISH_ENGLISH,
): Intl.NumberFormat {
  const key = [code, digits, style, language].join();
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language, {
      style,
      currency: code,
      currencyDisplay: 'narrowSymbol',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      trailingZeroDisplay: 'stripIfInteger',
    });
  formats.set(key, format);
  return format;
}

/** "£20", "£20.50", "−£5". */
export const money = (amount: number, currency: Currency, language?: Language): string =>
  formatOf(currency, 'currency', language).format(majorUnits(amount, currency)).replace('-', '−');

/** "1,000.50", as a field shows it. */
export const moneyFigure = (amount: number, currency: Currency): string =>
  formatOf(currency, 'decimal').format(majorUnits(amount, currency));
