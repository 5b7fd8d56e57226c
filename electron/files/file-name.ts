/** The name is safe on every system, whatever the evening is called. */
export function safeName(title: string, what: string): string {
  const safe = title.replace(/[\\/:*?"<>|.\s]+/g, ' ').trim();
  return `${[...safe].slice(0, 50).join('')} ${what}`.trim();
}

export const fileName = (title: string, what: string, ending: string): string =>
  `${safeName(title, what)}.${ending}`;
