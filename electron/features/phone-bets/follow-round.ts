// The crowd follows the round: into a deal, through each double and split, and back through an undo or a void.
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { RoundChange } from '../../core/records/rounds.ts';
import { outOfTheGameObjection } from '../../core/stakes.ts';
import { crowdHands } from '../../games/blackjack/crowd.ts';
import { answersPlayed } from '../../games/blackjack/room.ts';
import {
  requireTable,
  roundInPlay,
  stakePricer,
  replayRoom,
  type CrowdPlay,
  type CrowdStake,
  type Table,
} from '../table/index.ts';
import { calledOff } from './called-off.ts';
import { withBetsReturned } from './returned.ts';

type Round = RoundChange['round'];

/** The deal takes every bet that has a hand to ride on. A room round or a spin has put its boxes' bets in already. */
function dealtIn({ crowd, seats }: Table, round: Round, guests: GuestBook): CrowdPlay {
  const boxes = new Set(round.bets.map(({ box }) => box));
  const { bets, returned } = withBetsReturned({ ...crowd, returned: [] }, ({ guest, box }) => {
    if (box !== null && !boxes.has(box)) return 'box-not-playing';
    return outOfTheGameObjection(guests.get(guest)) || guests.get(guest).removed
      ? 'table-changed'
      : null;
  });
  const stakes = [
    ...(crowd.round?.id === round.id ? crowd.round.stakes : []),
    ...bets.map(({ guest, box, amount, places }): CrowdStake => ({
      guest,
      bet: amount,
      box: box ?? undefined,
      places,
      staked: amount,
      net: 0,
    })),
  ];
  const played = {
    id: round.id,
    betting: crowd.betting,
    isSpin: round.spin && true,
    status: 'in-play',
    stakes,
    answers: [],
  } as const;
  return {
    ...crowd,
    betting: null,
    bets: [],
    returned,
    round: stakes.length > 0 || seats.some(({ byPhone }) => byPhone) ? played : null,
  };
}

const doublesAndSplits = (inputs: Round['inputs']): number[] =>
  inputs.flatMap(({ kind }, at) => (kind === 'double' || kind === 'split' ? at : []));

/** Marks those who cannot afford the double or the split at `place`, and forgets any that has been undone. */
function withFollowing(
  round: Round,
  stakes: readonly CrowdStake[],
  place: number | undefined,
  purseOf: (guest: string) => number,
): CrowdStake[] {
  const current = stakes.map((stake) => {
    const missed = stake.missed?.filter((at) => at < round.inputs.length);
    return stake.missed ? { ...stake, missed: missed?.length ? missed : undefined } : stake;
  });
  if (place === undefined) return current;
  const handsOf = crowdHands(round, current);
  return current.map((stake) =>
    handsOf(stake).staked - stake.staked > purseOf(stake.guest)
      ? { ...stake, missed: [...(stake.missed ?? []), place] }
      : stake,
  );
}

/** Gives the very same list if no stake has changed, so that a card does not have a room's stakes played and stored again. */
function updated(
  stakes: readonly CrowdStake[],
  update: (stake: CrowdStake) => CrowdStake,
): readonly CrowdStake[] {
  const now = stakes.map(update);
  return now.every((stake, at) => stake === stakes[at]) ? stakes : now;
}

/** An answer that came after a card which has been taken back goes with that card. */
function withAnswersPlayed(round: Round, stakes: readonly CrowdStake[]): readonly CrowdStake[] {
  const room = replayRoom(round, stakes);
  return updated(stakes, (stake) => {
    const { insurance, moves } = answersPlayed(room.wayOf(stake));
    return insurance === stake.insurance && moves?.length === stake.moves?.length
      ? stake
      : { ...stake, insurance, moves };
  });
}

function priced(round: Round, stakes: readonly CrowdStake[]): readonly CrowdStake[] {
  const priceOf = stakePricer(round, stakes);
  return updated(stakes, (stake) => {
    const { staked, net } = priceOf(stake);
    return staked === stake.staked && net === stake.net ? stake : { ...stake, staked, net };
  });
}

/** What a guest can put down to follow: not what the same press stakes for them, nor what it is about to pay them. */
function purseToFollow({ guests }: Evening, { movements = [] }: Change): (guest: string) => number {
  const staked = guests.after(movements.filter(({ kind }) => kind === 'bet'));
  return (guestId) => {
    const guest = guests.get(guestId);
    return outOfTheGameObjection(guest) || guest.removed
      ? 0
      : (staked.get(guest.id) ?? guest.balances).purse;
  };
}

/** Gives the crowd after a change to the table's round. `table` is as the change leaves it. */
export function followRound(
  evening: Evening,
  change: Change,
  table: Table,
  round: Round,
): CrowdPlay {
  const before = requireTable(evening);
  const isDeal = table.roundsDealt > before.roundsDealt && round.number === table.roundsDealt;
  const hadBeenOver = !isDeal && roundInPlay(before) === null;
  // Bets are only ever down between rounds, so going back into a round hands back those on the next.
  const crowd = isDeal
    ? dealtIn(table, round, evening.guests)
    : hadBeenOver
      ? {
          ...withBetsReturned({ ...table.crowd, returned: [] }, () =>
            before.redeal ? null : 'table-changed',
          ),
          bets: [],
          betting: null,
        }
      : table.crowd;
  const { status } = round;
  if (status === 'void' || status === 'taken-back')
    return calledOff(evening, change, { ...table, crowd }, round);
  const played = crowd.round;
  if (played?.id !== round.id) return crowd;

  // An undo of something else, such as a seating, leaves a room round's open step and its answers as they are.
  const isSameStep =
    !isDeal &&
    !hadBeenOver &&
    played === before.crowd.round &&
    round.inputs.length === before.round?.inputs.length;
  if (round.isRoom && isSameStep) return crowd;
  if (round.isRoom)
    return {
      ...crowd,
      round: {
        ...played,
        status,
        answers: [],
        stakes: priced(round, withAnswersPlayed(round, played.stakes)),
      },
    };
  const [was, now] = [
    doublesAndSplits(isDeal ? [] : (before.round?.inputs ?? [])),
    doublesAndSplits(round.inputs),
  ];
  if (status === played.status && was.length === now.length) return crowd;
  const newMove = !hadBeenOver && now.length > was.length ? now.at(-1) : undefined;
  const stakes = withFollowing(round, played.stakes, newMove, purseToFollow(evening, change));
  return { ...crowd, round: { ...played, status, stakes: priced(round, stakes) } };
}
