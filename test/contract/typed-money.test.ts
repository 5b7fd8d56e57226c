import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currencyOf, money, moneyFigure } from '../../electron/contract/money.ts';
import { readMoney } from '../../electron/contract/typed-money.ts';

const read = (text, code = 'GBP') => readMoney(text, currencyOf(code));

test.each([
  ['20', 'GBP', 2000],
  [' £20 ', 'GBP', 2000],
  ['gbp 20.5', 'GBP', 2050],
  ['20,50', 'GBP', 2050],
  ['.5', 'GBP', 50],
  ['20.', 'GBP', 2000],
  ['0.29', 'GBP', 29],
  ['1,000', 'GBP', 100_000],
  ['1,000.50', 'GBP', 100_050],
  ['1.000,50', 'EUR', 100_050],
  ['1\u202F000,50\u00A0€', 'EUR', 100_050],
  ['1.000.000', 'EUR', 100_000_000],
  ['1.255', 'EUR', 125_500],
  ["10'000", 'CHF', 1_000_000],
  ['CHF 10’000.–', 'CHF', 1_000_000],
  ['20,-', 'EUR', 2000],
  ['₹1,00,000', 'INR', 10_000_000],
  ['US$20', 'USD', 2000],
  ['$20', 'CAD', 2000],
  ['20 kr.', 'DKK', 2000],
  ['￥１，０００', 'JPY', 1000],
  ['1000.00', 'JPY', 1000],
  ['1.5', 'KWD', 1500],
  ['1,000.250', 'KWD', 1_000_250],
  ['0.500', 'KWD', 500],
  ['Fr. 50', 'CHF', 5000],
  ['Fr.50.–', 'CHF', 5000],
  ['50 Franken', 'CHF', 5000],
  ['Rs. 500', 'INR', 50_000],
  ['Rs.1,500.50', 'INR', 150_050],
  ['500 rupees', 'INR', 50_000],
  ['20 euros', 'EUR', 2000],
  ['20 Euro', 'EUR', 2000],
  ['20€50', 'EUR', 2050],
  ['1 000 € 50', 'EUR', 100_050],
  ['20 euros 50', 'EUR', 2050],
  ['200:-', 'SEK', 20_000],
  ['200 kronor', 'SEK', 20_000],
  ['5000円', 'JPY', 5000],
  ['5,000 yen', 'JPY', 5000],
  ['5000원', 'KRW', 5000],
  ['50 złotych', 'PLN', 5000],
  ['500 руб.', 'RUB', 50_000],
  ['R$ 20,50', 'BRL', 2050],
  ['20 pounds', 'GBP', 2000],
  ['£.50', 'GBP', 50],
])('%j in %s is %d', (text, code, amount) => expect(read(text, code)).toEqual([amount]));

test.each([
  ['1.000', 'GBP', [100_000, 100]],
  ['2.500', 'EUR', [250_000, 250]],
  ['1.000', 'JPY', [1000, 1]],
  ['1,000', 'KWD', [1_000_000, 1000]],
  ['1.250', 'KWD', [1_250_000, 1250]],
])('%j in %s is asked about', (text, code, amounts) => expect(read(text, code)).toEqual(amounts));

test.each([
  ['', 'not an amount'],
  ['twenty', 'not an amount'],
  ['.', 'not an amount'],
  ['1,00,0', 'not an amount'],
  ['20 50', 'not an amount'],
  ['12.3456', 'not an amount'],
  ['1e3', 'not an amount'],
  ['10-20', 'not an amount'],
  ['-20', '“-” is not understood'],
  ['$20', '“$” is not understood. Type the full amount in GBP'],
  ['50p', '“p” is not understood. Type the full amount in GBP, such as £1,000 or £0.50.'],
  ['50 pence', '“pence” is not understood'],
  ['50ps', '“ps” is not understood'],
  ['£1k', '“k” is not understood. Type the full amount'],
  ['20 euros', '“euros” is not understood'],
  ['20£5', 'not an amount'],
  ['1000000001', 'at most £1,000,000,000'],
  ['9'.repeat(100_000), 'at most'],
])('refusal %#', (text, words) => expect(() => read(text)).toThrow(words));

test('a yen has no fraction', () => expect(() => read('20.5', 'JPY')).toThrow('as in ¥21'));

test('amounts are written with the decimals that their currency has', () => {
  const written = (amount, code) => money(amount, currencyOf(code)).replace(/\s/, ' ');
  expect([
    written(2000, 'GBP'),
    written(-2050, 'GBP'),
    written(2000, 'JPY'),
    written(2050, 'KWD'),
  ]).toEqual(['£20', '−£20.50', '¥2,000', 'KWD 2.050']);
});

test('an amount written in any country’s way is read as itself, or is one of two to ask about', () => {
  const locales = fc.constantFrom('en-GB', 'en-IN', 'de-DE', 'de-CH', 'fr-FR', 'pt-BR', 'sv-SE');
  const codes = fc.constantFrom('GBP', 'JPY', 'KWD');
  const amounts = fc.oneof(
    fc.integer({ min: 1, max: 1e11 }),
    fc.integer({ min: 1, max: 9999 }).map((it) => it * 1000),
  );
  fc.assert(
    fc.property(locales, codes, amounts, (locale, code, amount) => {
      const currency = currencyOf(code);
      const typed = (amount / 10 ** currency.digits).toLocaleString(locale);
      for (const text of [typed, money(amount, currency), moneyFigure(amount, currency)])
        expect(readMoney(text, currency)).toContain(amount);
    }),
    { seed: 17, numRuns: 1000 },
  );
});

test.each([
  ['1k', 'SEK'],
  ['50 Rp.', 'CHF'],
  ['50c', 'EUR'],
  ['20 cents', 'USD'],
  ['5万', 'JPY'],
  ['1 lakh', 'INR'],
])('%j in %s is never read as if it had no letters', (text, code) =>
  expect(() => read(text, code)).toThrow('Type the full amount'),
);

test('every currency is read with the sign and the name that it is written with in English', () => {
  for (const code of Intl.supportedValuesOf('currency')) {
    for (const currencyDisplay of ['symbol', 'narrowSymbol', 'code', 'name']) {
      const options = { currency: code, currencyDisplay, maximumFractionDigits: 0 };
      const typed = (20).toLocaleString('en-GB', { style: 'currency', ...options });
      // A withdrawn currency has its years in its name.
      if (/\d/.test(typed.replace('20', ''))) continue;
      expect(read(typed, code), typed).toEqual([20 * 10 ** currencyOf(code).digits]);
    }
  }
});
