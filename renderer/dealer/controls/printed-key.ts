// Which of the table's keys a press is, on any keyboard layout.

interface KeyPress {
  /** What the layout types. */
  readonly key: string;
  /** Where the key is, named for what an American keyboard has there. */
  readonly code: string;
  readonly shiftKey: boolean;
}

/** Greek, Hebrew and Bulgarian have these marks on keys that are also printed Q and W. */
const MARKS_ON_LETTERS: Record<string, string> = { KeyQ: ';:/,', KeyW: "'" };

const isOfAnotherAlphabet = (key: string): boolean =>
  /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);

/**
 * The digit or Latin letter that is printed on the key, in lower case. A Latin layout types its own
 * letters, wherever it keeps them; other keyboards have the American ones printed beside their own.
 */
export function printedKey({ key, code, shiftKey }: KeyPress): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  // With Shift, that row holds "=" in German and "?" in Russian, which are keys of their own.
  if (digit && !shiftKey && !/^[\d=?]$/.test(key)) return digit;
  if (letter && (isOfAnotherAlphabet(key) || MARKS_ON_LETTERS[code]?.includes(key)))
    return letter.toLowerCase();
  // Turkish, with Caps Lock on.
  return key === 'İ' ? 'i' : key.toLowerCase();
}
