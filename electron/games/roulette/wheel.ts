export const WHEELS = ['single-zero', 'double-zero'] as const;
export type Wheel = (typeof WHEELS)[number];

/** A number on the wheel. It is text, since "00" is not "0". */
export type Pocket = string;

/** Each wheel's pockets, clockwise from the zero. */
export const POCKETS: Readonly<Record<Wheel, readonly Pocket[]>> = {
  'single-zero':
    '0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26'.split(
      ' ',
    ),
  'double-zero':
    '0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2'.split(
      ' ',
    ),
};

const REDS = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

export type PocketColour = 'red' | 'black' | 'green';

export const isZero = (pocket: Pocket): boolean => Number(pocket) === 0;

export const colourOf = (pocket: Pocket): PocketColour =>
  isZero(pocket) ? 'green' : REDS.includes(Number(pocket)) ? 'red' : 'black';
