import { watch } from 'vue';
import type { FeltView } from '../../../electron/contract/felt-view.ts';

const countOf = (hands: readonly { cards: readonly unknown[] }[]): number =>
  hands.reduce((count, { cards }) => count + cards.length, 0);

const lastCardIn = (hand: Element | null | undefined): Element | undefined =>
  [...(hand?.querySelectorAll('.fan > svg, .indices > svg') ?? [])].at(-1);

function slide(card: Element | undefined, shoe: Element | null): void {
  if (!card || !shoe) return;
  const [from, to] = [shoe.getBoundingClientRect(), card.getBoundingClientRect()];
  const away = `translate(${from.left - to.left}px, ${from.top - to.top}px) rotate(-14deg) scale(0.6)`;
  card.animate(
    { transform: [away, 'none'] },
    { duration: 340, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' },
  );
}

/** Slides each new card in from the shoe, and turns the hole card. Anything else is a plain cut. */
export function useCardFlight(table: () => HTMLElement | null, felt: () => FeltView): void {
  function fly(now: FeltView, before: FeltView): void {
    const root = table();
    if (!root || now.events.includes('undone') || matchMedia('(prefers-reduced-motion)').matches)
      return;
    const shoe = root.querySelector('.shoe');

    const dealers = lastCardIn(root.querySelector('.dealer'));
    const held = ({ dealer }: FeltView): number =>
      dealer.cards.length + Number(dealer.holeCardDown);
    const newRound = now.round !== before.round;
    if (held(now) === held(before) + 1) slide(dealers, shoe);
    else if (before.dealer.holeCardDown && now.dealer.cards.length === 2) {
      dealers?.animate(
        { transform: ['perspective(60vh) rotateY(90deg)', 'none'] },
        { duration: 420, easing: 'ease-out' },
      );
    }

    for (const [at, { hands }] of now.boxes.entries()) {
      const earlier = newRound ? [] : (before.boxes[at]?.hands ?? []);
      if (countOf(hands) !== countOf(earlier) + 1) continue;
      const grown = hands.findIndex(
        ({ cards }, place) => cards.join() !== earlier[place]?.cards.join(),
      );
      const box = root.querySelectorAll('.box')[at];
      slide(lastCardIn(box?.querySelectorAll('.hand, .row')[Math.max(0, grown)]), shoe);
    }
  }
  watch(felt, fly, { flush: 'post' });
}
