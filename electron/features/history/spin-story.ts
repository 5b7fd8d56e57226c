// A spin retold: the room's bets, the number, and then each guest's own bets.
import { figure } from '../../contract/figures.ts';
import type { StoryFact } from '../../contract/history/story-facts.ts';
import type { SpinStep } from '../../contract/history/views.ts';
import { sumOf } from '../../contract/lists.ts';
import { placeWords } from '../../contract/roulette/words.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { NameOf } from '../../core/guests/guest.ts';
import type { StoredRound } from '../../core/history.ts';
import { pricedBets, type Spin } from '../../games/roulette/payout.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { verdictOn } from '../room-round/index.ts';
import type { CrowdStake } from '../table/index.ts';
import { told } from './story-words.ts';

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

const stakedIn = (stakes: readonly CrowdStake[]): number => sumOf(stakes, ({ staked }) => staked);

/** These are the stored results: what was paid, not what today's rules would pay. */
const netIn = (stakes: readonly CrowdStake[]): number => sumOf(stakes, ({ net }) => net);

function guestFact(name: string, stakes: readonly CrowdStake[], isPaid: boolean): StoryFact {
  const net = isPaid ? netIn(stakes) : 0;
  const verdict = isPaid ? verdictOn(net) : 'unpaid';
  return { kind: 'stakes', name, staked: stakedIn(stakes), verdict, amount: Math.abs(net) };
}

const roomFacts = (nets: readonly number[]): StoryFact[] =>
  (['won', 'level', 'lost'] as const).flatMap((verdict) => {
    const count = nets.filter((net) => verdictOn(net) === verdict).length;
    return count > 0 ? { kind: 'room-paid', verdict, count } : [];
  });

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
  const ofRoom = (...facts: StoryFact[]): SpinStep => ({
    ...told(...facts),
    guest: null,
    pocket,
    bets,
  });
  const opening = {
    ...ofRoom({ kind: 'room-bets', count: players.length, amount: stakedIn(crowd) }),
    pocket: null,
    bets: betsOf({ ...spin, pocket: null }, crowd),
  };
  const ending: StoryFact[] =
    round.status === 'settled'
      ? roomFacts(players.map(([, stakes]) => netIn(stakes)))
      : [{ kind: 'event', event: round.status === 'in-play' ? 'spinning' : 'spin-void' }];
  return [
    ...(crowd.length > 0 ? [opening] : []),
    ...(pocket === null ? [] : [ofRoom({ kind: 'ball-lands', pocket })]),
    ...players.map(([guest, stakes]) => ({
      ...told(guestFact(called(guest), stakes, pocket !== null)),
      guest: { number: guest.number, name: called(guest) },
      pocket,
      bets: betsOf(spin, stakes),
    })),
    ofRoom(...ending),
  ];
}
