/** Marks in order of importance: a later one only breaks a tie. */
export type Marks = readonly (number | boolean)[];

export const compareMarks = (ours: Marks, theirs: Marks): number =>
  ours.map((mark, place) => Number(theirs[place]) - Number(mark)).find(Boolean) ?? 0;

/** Best first, and equals in the order given. */
export const ranked = <Item>(items: readonly Item[], marksOf: (item: Item) => Marks): Item[] =>
  items
    .map((item) => ({ item, marks: marksOf(item) }))
    .sort((a, b) => compareMarks(a.marks, b.marks))
    .map(({ item }) => item);
