import type { Guest } from './guest-book.ts';

// Letters that are not an accent on another, but that a dealer will type as one.
const TYPED_AS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
};

/** As a dealer in a hurry would type it: no capitals, accents or apostrophes. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[øłđıßæœ]/g, (letter) => TYPED_AS[letter] ?? letter)
    .replace(/[\s-]+/g, ' ')
    .trim();

const BY_NUMBER = 0;
const WITHIN_A_NAME = 4;

/** Lower is closer; `null` is no match. */
function closeness(guest: Guest, wanted: string): number | null {
  if (/^#?\d+$/.test(wanted) && guest.number === Number(wanted.replace('#', ''))) return BY_NUMBER;
  const name = plain(guest.name);
  if (name === wanted) return 1;
  if (name.startsWith(wanted)) return 2;
  if (wanted.split(' ').every((word) => ` ${name}`.includes(` ${word}`))) return 3;
  return name.includes(wanted) ? WITHIN_A_NAME : null;
}

/** The guests who answer to a number or to part of a name, likeliest first. */
export function search<Found extends Guest>(
  everyone: readonly Found[],
  text: string,
  isSeated: (guestId: string) => boolean,
): { found: readonly Found[]; likely: boolean } {
  const wanted = plain(text);
  if (!wanted) return { found: everyone, likely: false };
  const matches = everyone
    .flatMap((guest) => {
      const distance = closeness(guest, wanted);
      return distance === null ? [] : [{ guest, distance, seated: isSeated(guest.id) }];
    })
    // Of two guests called Tom, the one who is looking for a seat is the one without.
    .sort((a, b) => a.distance - b.distance || Number(a.seated) - Number(b.seated));
  const { distance, seated } = matches[0] ?? { distance: WITHIN_A_NAME };
  return {
    found: matches.map(({ guest }) => guest),
    likely: distance === BY_NUMBER || (distance < WITHIN_A_NAME && !seated),
  };
}
