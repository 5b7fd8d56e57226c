// What follows from the system's region, whatever language the app or the system speaks.
import type { ListSeparator } from '../contract/bridge.ts';
import { BRITISH_ENGLISH, languageAmong, type Language } from '../contract/languages.ts';

const setOf = (codes: string): ReadonlySet<string> => new Set(codes.split(/\s+/));

/** These countries use Letter paper, by CLDR's `paperSize`. */
const LETTER = setOf('BZ CA CL CO CR GT MX NI PA PH PR SV US VE');

/** CLDR 48 gives these countries' main languages a decimal comma. Electron's `Intl` lacks many of them. */
const DECIMAL_COMMA = setOf(`AD AL AM AO AR AT AW AX AZ BA BE BF BG BI BJ BL BN BO BR BY CD CF
  CG CI CL CM CO CR CV CY CZ DE DJ DK DZ EC EE ES FI FO FR GA GE GF GL GN GP GQ GR GW HR HU ID IS IT
  KG KZ LA LB LT LU LV LY MA MC MD ME MF MK MQ MR MU MZ NA NC NL NO PF PL PM PT RE RO RS RU RW SC SE
  SI SJ SK SM SN SR ST TG TJ TL TM TN TR UA UY UZ VA VE VN WF XK YT ZA`);

/** Windows gives these countries a semicolon, although they write a decimal point. */
const SWISS = setOf('CH LI');

export const paperSizeIn = (country: string): 'Letter' | 'A4' =>
  LETTER.has(country) ? 'Letter' : 'A4';

/** Excel splits a CSV at this separator. Linux may name the country only in the locale, as in "de-DE@euro". */
export function listSeparatorIn(locale: string, country: string): ListSeparator {
  const region = country || (/-([A-Z]{2})\b/.exec(locale)?.[1] ?? '');
  const frenchCanada = region === 'CA' && locale.startsWith('fr');
  return DECIMAL_COMMA.has(region) || SWISS.has(region) || frenchCanada ? ';' : ',';
}

/** Laptops everywhere are sold set to American English, so that is believed only where the region is American too, or unknown. */
export function roomLanguageIn(preferred: readonly string[], country: string): Language {
  const language = languageAmong(preferred) ?? BRITISH_ENGLISH;
  return language === 'en-US' && !['', 'US'].includes(country) ? BRITISH_ENGLISH : language;
}
