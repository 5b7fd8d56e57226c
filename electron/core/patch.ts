/** `before`, with whichever of the changes are given. A key that is there but undefined is not. */
export const patch = <Value extends object>(
  before: Value,
  changes: NoInfer<Partial<Value>>,
): Value => ({
  ...before,
  ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
});
