import { nextTick, watch } from 'vue';
import type { FeltView } from '../../../electron/contract/table/felt-view.ts';
import { changesBetween, type FeltChange } from './felt-changes.ts';

const GLIDE = { duration: 380, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' };

export const cardsIn = (hand: Element | null | undefined): Element[] => [
  ...(hand?.querySelectorAll('.fan > svg, .indices > svg') ?? []),
];

const handAt = (table: Element, box: number, hand: number): Element | undefined =>
  table.querySelectorAll('.box')[box - 1]?.querySelectorAll('.hand, .row')[hand];

function glide(card: Element | undefined, from: DOMRect | undefined, posture: string): void {
  if (!card || !from) return;
  const to = card.getBoundingClientRect();
  const away = `translate(${from.left - to.left}px, ${from.top - to.top}px) ${posture}`;
  card.animate({ transform: [away, 'none'] }, GLIDE);
}

export const slideFromShoe = (card: Element | undefined, table: Element): void =>
  glide(card, table.querySelector('.shoe')?.getBoundingClientRect(), 'rotate(-14deg) scale(0.6)');

export function turnOver(card: Element | undefined): void {
  card?.animate(
    { transform: ['perspective(60vh) rotateY(90deg) scale(1.25)', 'none'] },
    { duration: 480, easing: 'ease-out' },
  );
}

/** The cards' places are noted now, and the result moves them once the page has been redrawn. */
function flightOf(change: FeltChange, table: Element): () => void {
  const dealersLast = (): Element | undefined => cardsIn(table.querySelector('.dealer')).at(-1);

  switch (change.kind) {
    case 'guest-card':
      return () => slideFromShoe(cardsIn(handAt(table, change.box, change.hand)).at(-1), table);
    case 'dealer-card':
      return () => slideFromShoe(dealersLast(), table);
    case 'hole-card-turned':
      return () => turnOver(dealersLast());
    case 'split': {
      const { box, hand } = change;
      const pair = cardsIn(handAt(table, box, hand)).map((card) => card.getBoundingClientRect());
      return () =>
        pair.forEach((from, half) => glide(cardsIn(handAt(table, box, hand + half))[0], from, ''));
    }
    default:
      return () => undefined;
  }
}

export function useCardFlight(table: () => HTMLElement | null, felt: () => FeltView): void {
  watch(felt, async (now, before) => {
    const root = table();
    if (!root || matchMedia('(prefers-reduced-motion)').matches) return;
    const flights = changesBetween(before, now).map((change) => flightOf(change, root));
    await nextTick();
    for (const fly of flights) fly();
  });
}
