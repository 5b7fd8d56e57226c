export const CHIP_COLOURS = [
  'white',
  'orange',
  'green',
  'black',
  'blue',
  'red',
  'purple',
  'yellow',
  'pink',
  'grey',
] as const;

export type ChipColour = (typeof CHIP_COLOURS)[number];

export interface Chip {
  readonly value: number;
  readonly colour: ChipColour;
}

const setOf = (values: Partial<Record<ChipColour, number>>): readonly Chip[] =>
  Object.entries(values).map(([colour, value]) => ({ value, colour: colour as ChipColour }));

export const CHIP_SETS = {
  British: setOf({ white: 1, orange: 5, green: 10, black: 25, blue: 50, red: 100, purple: 500 }),
  American: setOf({ white: 1, red: 5, green: 25, black: 100, purple: 500, yellow: 1000 }),
};
