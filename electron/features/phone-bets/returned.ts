// Phones' stakes that go back to their guests unplayed.
import type { Guest } from '../../core/guests/guest.ts';
import type { CrowdBet, CrowdPlay } from '../table/index.ts';

export const hasLeft = ({ presence, removed }: Guest): boolean =>
  removed || presence === 'cashed-out';

/** Hands these bets back, and notes why for their guests. */
export function withBetsReturned(
  crowd: CrowdPlay,
  whyGoing: (bet: CrowdBet) => CrowdPlay['returned'][number]['why'] | null,
): CrowdPlay {
  const going = new Map(
    crowd.bets.flatMap((bet) => {
      const why = whyGoing(bet);
      return why ? [[bet, { guest: bet.guest, amount: bet.amount, why }] as const] : [];
    }),
  );
  if (going.size === 0) return crowd;
  const told = new Map([...crowd.returned, ...going.values()].map((note) => [note.guest, note]));
  return {
    ...crowd,
    bets: crowd.bets.filter((bet) => !going.has(bet)),
    returned: [...told.values()],
  };
}
