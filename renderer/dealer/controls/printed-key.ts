interface KeyPress {
  /** `key` is what the layout types. */
  readonly key: string;
  /** `code` is where the key is, named for what an American keyboard has there. */
  readonly code: string;
  readonly shiftKey: boolean;
}

/** Greek, Hebrew and Bulgarian have these marks on keys that are also printed Q and W. */
const MARKS_ON_LETTERS: Record<string, string> = { KeyQ: ';:/,', KeyW: "'" };

const isOfAnotherAlphabet = (key: string): boolean =>
  /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);

/**
 * The table's keys go by the digit or Latin letter that is printed on them. A Latin layout types
 * its own letters; other keyboards have the American ones printed beside their own.
 */
export function printedKeyOf({ key, code, shiftKey }: KeyPress): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  // With Shift, the digits' row holds "=" in German and "?" in Russian, which the table uses.
  if (digit && !shiftKey && !/^[\d=?]$/.test(key)) return digit;
  if (letter && (isOfAnotherAlphabet(key) || MARKS_ON_LETTERS[code]?.includes(key)))
    return letter.toLowerCase();
  // A Turkish keyboard types a dotted capital I while Caps Lock is on.
  return key === 'İ' ? 'i' : key.toLowerCase();
}
