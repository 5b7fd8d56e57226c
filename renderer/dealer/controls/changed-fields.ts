/** A request says only what was changed, so that it undoes nobody else's change. */
export const pickChanges = <Value extends object>(was: Value, now: Value): Partial<Value> =>
  Object.fromEntries(
    Object.entries(now).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(was[key as keyof Value]),
    ),
  ) as Partial<Value>;
