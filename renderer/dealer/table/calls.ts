// The games share these parts of what the dealer says aloud.
import type { BoxView, CardsView, FeltView } from '../../../electron/contract/table/felt-view.ts';
import { figure, listWords } from '../../ui/formats.ts';
import { isolateName, nameWords } from '../../ui/sentences.ts';
import { room } from './room-language.ts';

export const sentences = (...said: (string | false | undefined)[]): string =>
  said.filter(Boolean).join(' ');

export const spokenName = (name: string): string => isolateName(nameWords(name, room.words));
export const spokenNameAt = (box: BoxView | undefined): string =>
  spokenName(box?.guest?.name ?? '');
export const spokenList = (names: readonly string[]): string => listWords(names, room.language);
export const spokenFigure = (amount: number): string => figure(amount, room.language);

export const callToTheBoxes = ({ called }: FeltView): string =>
  sentences(
    ...called.map(({ box, name }) => room.words.call_to_the_box({ name: spokenName(name), box })),
  );

export function callDealersTotal({
  total,
  blackjack,
  bust,
}: Pick<CardsView, 'total' | 'blackjack' | 'bust'>): string {
  const { words } = room;
  if (blackjack) return words.call_dealer_blackjack();
  return sentences(words.call_dealer_has({ total }), bust && words.call_too_many());
}

interface Results {
  readonly won: number;
  /** The best comes first. */
  readonly winners: readonly { readonly name: string; readonly net: number }[];
}

export function callWinners(results: Results | null): string {
  const { words } = room;
  const best = results?.winners[0];
  if (!best) return words.call_no_winners();
  const win = { name: spokenName(best.name), amount: spokenFigure(best.net) };
  return results.won > 1
    ? sentences(words.call_guests_win({ count: results.won }), words.call_best_win(win))
    : words.call_wins(win);
}
