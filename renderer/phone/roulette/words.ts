// These choose the words for a phone's layout.
import { kindOf, PAYS, pocketsOf, type Place } from '../../../electron/contract/roulette/rules.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { betName, paysWords, placeWords } from '../../ui/roulette/words.ts';

/** What is printed on an outside bet: its name, and under it what it covers or pays. */
export function feltWords(place: Place): readonly [name: string, note: string] {
  const [kind, pockets] = [kindOf(place), pocketsOf(place)];
  const range = `${pockets[0]}–${pockets[pockets.length - 1]}`;
  if (kind === 'column')
    return [m.phone_spin_column_pays({ pays: PAYS.column }), m.phone_spin_column()];
  if (kind === 'dozen') return [range, paysWords(PAYS.dozen)];
  return [placeWords(place), place === 'low' || place === 'high' ? range : paysWords(PAYS[kind])];
}

/** A screen reader hears a place's name, with the chips that lie on it. */
export const placeLabel = (place: Place, amount: number | undefined): string =>
  amount ? m.phone_spin_bet_with({ bet: betName(place), amount: figure(amount) }) : betName(place);

/** An outside bet's label begins with what is printed on it, so that it can be pressed by voice. */
export function outsideLabel(place: Place, amount: number | undefined): string {
  const [name, note] = feltWords(place);
  const printed = `${name} ${amount || note}`;
  if (name !== betName(place)) return `${printed} · ${placeLabel(place, amount)}`;
  return amount ? placeLabel(place, amount) : printed;
}
