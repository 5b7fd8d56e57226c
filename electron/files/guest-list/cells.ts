// What one tidy cell looks like, and the name, team or number in it.
import { isDateLike } from '../date-like.ts';

const ADDRESS = /(?:mailto:)?[^\s@<>()[\],;]+@[^\s@<>()[\],;]+\.\p{L}{2,}/u;
const ADDRESS_IN_BRACKETS = new RegExp(`[<([]? ?${ADDRESS.source} ?[>)\\]]?`, 'gu');
const LOOSE_ENDS = /^[\s,;:|–—-]+|[\s,;:|–—-]+$/g;
const BULLET =
  /^(?:[•◦▪●○■·‣☐☑✓\uF0B7] ?|[-–—*] (?:\[[ x]\] )?|\(?\d{1,5}(?:[.)](?: |$|(?=\p{L}))| ?[-–](?: |$)))/u;
/** Eventbrite writes "Info Requested" until a buyer has named their guests. */
const PLACEHOLDER =
  /^(?:[-–—?.]+|["〃”]|n\/a|#n\/a|#ref!|#name\?|#value!|tb[acd]|info requested)$/i;
/** The apostrophe that `totals-csv.ts` puts before a formula, a number or a truth. */
const GUARD =
  /(^|[;,])'(?=[\s"]*[=+\-@＝＋－＠])|^'(?=(?:(?=.*\d)[\d\s.,:/%()£$€e+-]+|true|false)$)/gi;
/** After a name, and of seven digits or more. */
const PHONE = /(?<=\p{L})[\s,:–-]+[(+]{0,2}(?:\d[ ().-]{0,2}){7,}$/u;
const NAME_WORD = /^[\p{L}\p{M}][\p{L}\p{M}'’.,-]*$/u;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** Lower-case words with no accents or punctuation, for comparing with a vocabulary. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

export const hasAddress = (cell: string): boolean => cell.includes('@') && ADDRESS.test(cell);

/** A number, an amount, a date or a time. */
export const isFigure = (cell: string): boolean => /^[^\p{L}\d]*\d[^\p{L}]*$/u.test(cell);

export const isData = (cell: string): boolean => hasAddress(cell) || isFigure(cell);

export const isTitle = (cell: string): boolean =>
  /^(mrs?|m[sx]|miss|dr|prof|rev|sir|herr|frau|mme|[a-z])\.?$/i.test(cell);

/** Could be a name or a team, as an address, a link, a code or a date could not. */
export const isWords = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !hasAddress(cell) && !/:\/\/|\d{3}|\d[:/-]\d|^\S*\d\S*$/.test(cell);

export const isName = (cell: string): boolean => isWords(cell) && !isTitle(cell);

export function isFullName(cell: string): boolean {
  const words = cell.split(' ');
  return words.length > 1 && words.length < 6 && words.every((word) => NAME_WORD.test(word));
}

/** As a name is written: every word with a capital, but for a "van" or a "de". */
export const isCapitalised = (cell: string): boolean =>
  !/(^| )(?!(v[ao]n|de[lnr]?|d[aiou]s?|l[ae]|te[nr]?|bin|al|y) |d['’])\p{Ll}/u.test(cell);

export const isPerson = (cell: string): boolean =>
  isFullName(nameIn(cell)) && isCapitalised(nameIn(cell));

export const isBulleted = (cell: string): boolean => BULLET.test(cell);

function withoutAddresses(cell: string): string {
  if (!hasAddress(cell)) return cell;
  const rest = cell.replace(ADDRESS_IN_BRACKETS, ' ').replace(/ +/g, ' ').replace(LOOSE_ENDS, '');
  return rest.replace(/^["'](.*)["']$/, '$1').trim();
}

function textIn(cell: string): string {
  const text = withoutAddresses(cell).replace(GUARD, '$1');
  if (text.startsWith("'") && isDateLike(text.slice(1))) return text.slice(1);
  return PLACEHOLDER.test(text) ? '' : text;
}

/** Some exports write table 4 as "4.0". */
export const teamIn = (cell: string): string => textIn(cell.replace(/^(\d+)[.,]00?$/, '$1'));

export const nameIn = (cell: string): string =>
  textIn(
    cell
      .replace(BULLET, '')
      .replace(PHONE, '')
      .replace(/ ?[,;]$/, ''),
  );

/** "2", "2.00", "2 tickets", "x2" or "two"; null if the cell gives no number. */
export function numberIn(cell: string): number | null {
  const ungrouped = cell.normalize('NFKC').replace(/(?<=\d)[, ](?=\d{3}\b)/g, '');
  const digits = /^[x×+']? ?(-?\d+(?:[.,]\d+)?(?:e\+?\d+)?)(?![\d/:.-])/i.exec(ungrouped)?.[1];
  if (digits) return Number(digits.replace(',', '.'));
  const spelled = NUMBER_WORDS.indexOf(plain(cell));
  return spelled < 0 ? null : spelled;
}
