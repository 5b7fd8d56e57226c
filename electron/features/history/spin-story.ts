// A spin retold: the room's bets, the number, and then each guest's own bets.
import { counted, figure } from '../../contract/figures.ts';
import type { SpinStep } from '../../contract/history/views.ts';
import { sumOf } from '../../contract/lists.ts';
import { placeWords, pocketWithColour } from '../../contract/roulette/words.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { NameOf } from '../../core/guests/guest.ts';
import type { StoredRound } from '../../core/history.ts';
import { pricedBets, type Spin } from '../../games/roulette/payout.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { CrowdStake } from '../table/index.ts';

export const pocketOf = ({ spin, status }: Pick<StoredRound, 'spin' | 'status'>): Pocket | null =>
  status === 'in-play' ? null : (spin?.pocket ?? null);

/** What each guest had on a spin, by the id that they now go by. */
export function spinBetWords(round: StoredRound, guests: GuestBook): Map<string, string> {
  const crowd: readonly CrowdStake[] = round.crowd ?? [];
  const wordsFor = (stakes: readonly CrowdStake[]): string =>
    stakes
      .flatMap(({ places = {} }) => Object.entries(places))
      .map(([on, amount]) => `${figure(amount)} on ${placeWords(on)}`)
      .join('; ');
  const byGuest = Map.groupBy(crowd, ({ guest }) => guests.idOf(guest));
  return new Map([...byGuest].map(([guest, stakes]) => [guest, wordsFor(stakes)]));
}

/** Each bet is priced before they are added up by place, since half back rounds each in its guest's favour. */
function betsOf(spin: Spin, stakes: readonly CrowdStake[]): SpinStep['bets'] {
  const bets = stakes.flatMap(({ places }) => pricedBets(spin, places));
  return [...Map.groupBy(bets, ({ on }) => on)]
    .map(([on, alike]) => ({
      on,
      amount: sumOf(alike, ({ amount }) => amount),
      net: spin.pocket === null ? null : sumOf(alike, ({ net }) => net),
    }))
    .sort((a, b) => Math.max(0, b.net ?? 0) - Math.max(0, a.net ?? 0) || b.amount - a.amount);
}

const stakedIn = (stakes: readonly CrowdStake[]): string =>
  figure(sumOf(stakes, ({ staked }) => staked));

/** These are the stored results: what was paid, not what today's rules would pay. */
const netIn = (stakes: readonly CrowdStake[]): number => sumOf(stakes, ({ net }) => net);

function guestWords(name: string, stakes: readonly CrowdStake[], isPaid: boolean): string {
  const [staked, net] = [stakedIn(stakes), netIn(stakes)];
  if (!isPaid) return `${name} stakes ${staked}.`;
  if (net === 0) return `${name} stakes ${staked}, and comes out level.`;
  return `${name} stakes ${staked}, and ${net > 0 ? 'wins' : 'loses'} ${figure(Math.abs(net))}.`;
}

function roomWords(nets: readonly number[]): string {
  const count = (sign: number): number => nets.filter((net) => Math.sign(net) === sign).length;
  return [
    count(1) > 0 ? `${counted(count(1), 'guest')} won.` : [],
    count(0) > 0 ? `${counted(count(0), 'guest')} came out level.` : [],
    count(-1) > 0 ? `${counted(count(-1), 'guest')} lost.` : [],
  ]
    .flat()
    .join(' ');
}

export function spinSteps(
  round: StoredRound & { readonly spin: Spin },
  crowd: readonly CrowdStake[],
  guests: GuestBook,
  called: NameOf,
): SpinStep[] {
  const pocket = pocketOf(round);
  const spin = { ...round.spin, pocket };
  // The order does not go by name, so that a step is the same guest's on the projector.
  const players = [...Map.groupBy(crowd, ({ guest }) => guests.get(guest))].sort(
    ([a], [b]) => a.number - b.number,
  );
  const bets = betsOf(spin, crowd);
  const ofRoom = (words: string): SpinStep => ({ words, guest: null, pocket, bets });
  const opening = {
    ...ofRoom(`${counted(players.length, 'guest')} bet ${stakedIn(crowd)} in all.`),
    pocket: null,
    bets: betsOf({ ...spin, pocket: null }, crowd),
  };
  const ending =
    round.status === 'settled'
      ? roomWords(players.map(([, stakes]) => netIn(stakes)))
      : round.status === 'in-play'
        ? 'The wheel is still turning.'
        : 'The spin was voided, and every stake returned.';
  return [
    ...(crowd.length > 0 ? [opening] : []),
    ...(pocket === null ? [] : [ofRoom(`The ball lands on ${pocketWithColour(pocket)}.`)]),
    ...players.map(([guest, stakes]) => ({
      words: guestWords(called(guest), stakes, pocket !== null),
      guest: { number: guest.number, name: called(guest) },
      pocket,
      bets: betsOf(spin, stakes),
    })),
    ofRoom(ending),
  ];
}
