// Copying and comparing all that a writer remembers. It is done at every step, and Node's own ways, or JSON
// with sorted keys, would take longer than the step. Order of keys does not count, nor does an undefined value.

/** Hidden cards are included. */
export function memoryOf(writer) {
  const { guests, ...rest } = writer.evening;
  return { ...rest, guests: guests.all().toSorted((a, b) => a.number - b.number) };
}

const isObject = (value) => typeof value === 'object' && value !== null;

function partsOf(value) {
  if (value instanceof Map) return Object.fromEntries(value);
  return value instanceof Set ? [...value].sort() : value;
}

export function copyOf(value) {
  if (!isObject(value)) return value;
  const parts = partsOf(value);
  if (Array.isArray(parts)) return parts.map(copyOf);
  const copy = { ...parts };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyOf(copy[key]);
  return copy;
}

const bothValues = (...values) =>
  `: ${values.map((value) => JSON.stringify(copyOf(value))?.slice(0, 200) ?? 'nothing').join(' against ')}`;

/** Gives the path to the first difference, with both values, or `null` if there is none. */
export function differenceBetween(one, other) {
  if (one === other) return null;
  if (!isObject(one) || !isObject(other)) return bothValues(one, other);
  const [a, b] = [partsOf(one), partsOf(other)];
  if (Array.isArray(a) !== Array.isArray(b)) return bothValues(a, b);
  if (Array.isArray(a)) {
    for (let at = 0; at < Math.max(a.length, b.length); at++) {
      const found = differenceBetween(a[at], b[at]);
      if (found) return `[${at}]${found}`;
    }
    return null;
  }
  for (const key in a) {
    const found = differenceBetween(a[key], b[key]);
    if (found) return `.${key}${found}`;
  }
  for (const key in b)
    if (!(key in a) && b[key] !== undefined) return `.${key}${bothValues(undefined, b[key])}`;
  return null;
}
