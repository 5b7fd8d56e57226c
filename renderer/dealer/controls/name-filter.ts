const plainLetters = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A list that the window already holds is searched here. Capitals and accents do not count. */
export function filterByNameOrNumber<Row>(
  rows: readonly Row[],
  typed: string,
  guestOf: (row: Row) => { name: string; number: number },
): Row[] {
  const wanted = plainLetters(typed.trim().replace(/^#/, ''));
  return rows.filter((row) => {
    const { name, number } = guestOf(row);
    return String(number) === wanted || plainLetters(name).includes(wanted);
  });
}
