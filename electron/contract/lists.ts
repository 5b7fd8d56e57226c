/** Gives the fraction of the items that pass the test, or 0 if there are no items. */
export const share = <Item>(items: readonly Item[], test: (item: Item) => unknown): number =>
  items.filter((item) => test(item)).length / (items.length || 1);

export const mostly = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  share(items, test) > 0.5;

export const allDiffer = (texts: readonly string[]): boolean =>
  new Set(texts).size === texts.length;

/** This stands in for `Map.groupBy`, which the command line's Node 20 lacks. */
export function grouped<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const sumOf = <Item>(items: readonly Item[], amountOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amountOf(item), 0);
