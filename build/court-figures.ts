// Takes the twelve court figures, and nothing else, from the CC0 package @letele/playing-cards.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

const MODULE = 'virtual:court-figures';
const FIGURE = { width: 164.8, height: 260.8 };
/** The package's printer's primaries, in the table's colours. */
const INKS: Record<string, string> = { red: '#A30F20', '#44F': '#1F3566', '#FC4': '#DDB14F' };

interface Shape {
  readonly tag: string;
  readonly attributes: Record<string, string | number | undefined>;
  readonly children: readonly Shape[];
}

/** The package ships React components. Run with this for React, they give plain trees. */
function createElement(
  tag: string,
  attributes: Shape['attributes'] | null,
  ...children: (Shape | null)[]
): Shape {
  return { tag, attributes: attributes ?? {}, children: children.filter((child) => !!child) };
}

function markup({ tag, attributes, children }: Shape): string {
  const written = Object.entries(attributes).map(([key, value = '']) => {
    const name = key === 'xlinkHref' ? 'href' : key.replace(/^(stroke|fill)(?=[A-Z])/, '$1-');
    return ` ${name.includes('-') ? name.toLowerCase() : name}="${INKS[value] ?? value}"`;
  });
  return `<${tag}${written.join('')}>${children.map(markup).join('')}</${tag}>`;
}

function figureOf(card: Shape): string {
  const { width, height } = FIGURE;
  const svg = markup({
    tag: 'svg',
    attributes: {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
    },
    children: card.children.filter(
      ({ tag, attributes }) => tag === 'defs' || attributes.width === width,
    ),
  });
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function figures(): Record<string, string> {
  const file = createRequire(import.meta.url).resolve('@letele/playing-cards/dist/index.esm.js');
  const source = readFileSync(file, 'utf8').replace(/^(import|export) .*$/gm, '');
  const courts = [...'JQK'].flatMap((rank) =>
    [...'SHDC'].map((suit) => `${rank}${suit}: Svg${suit}${rank}({})`),
  );
  const cards = runInNewContext(`${source}; ({ ${courts.join()} })`, {
    React: { createElement },
    _extends: Object.assign,
  }) as Record<string, Shape>;
  return Object.fromEntries(Object.entries(cards).map(([name, card]) => [name, figureOf(card)]));
}

export const courtFigures = (): Plugin => ({
  name: 'court-figures',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(figures())}` : null),
});
