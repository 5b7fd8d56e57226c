/**
 * Only a whole number is read, with or without its thousands marked. Anything else is NaN, for the
 * main process to refuse: "1.000" is a thousand to one host and one to another.
 */
export function parseAmount(text: string): number {
  const typed = text.normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed) ? Number(typed.replace(/\D/g, '')) : NaN;
}
