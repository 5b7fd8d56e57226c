const names = new Intl.DisplayNames('en-GB', { type: 'currency' });
const COMMONEST = ['GBP', 'EUR', 'USD', 'CAD', 'AUD', 'NZD', 'CHF'];

/** `Intl` also knows currencies that have been withdrawn, and gives their years in their names. */
const otherCodes = Intl.supportedValuesOf('currency').filter(
  (code) => !COMMONEST.includes(code) && !/\d/.test(names.of(code) ?? ''),
);

export const CURRENCIES = [...COMMONEST, ...otherCodes].map(
  (code) => [code, `${code}, ${names.of(code)}`] as const,
);
