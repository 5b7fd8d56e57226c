/** Only the fields that are named, in that order. */
export const pick = <Value, Key extends keyof Value>(
  from: Value,
  ...keys: Key[]
): Pick<Value, Key> => Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<Value, Key>;
