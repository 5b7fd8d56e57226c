// After an undone deal or a void, the phones' stakes wait for the next deal if it may be of the same cards.
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { RoundChange } from '../../core/records/rounds.ts';
import { requireTable, seatAt, type CrowdBet, type CrowdPlay, type Table } from '../table/index.ts';
import { crowdMovements } from './movements.ts';
import { hasLeft, withBetsReturned } from './returned.ts';

type Round = RoundChange['round'];

/** An undone deal leaves a seated guest's own bet in their box, but a void empties every box. */
function ownBetsOf({ seats, crowd }: Table, round: Round): CrowdBet[] {
  if (round.status !== 'void') return [];
  return seats.flatMap(({ box, guest, byPhone }): CrowdBet | [] => {
    const hasBoxes = !round.isRoom && !round.spin;
    const amount = !hasBoxes
      ? crowd.round?.stakes.find((stake) => stake.isSeated && stake.guest === guest)?.bet
      : round.bets.find((bet) => bet.box === box && bet.guest === guest)?.amount;
    return byPhone && amount ? { guest, box: hasBoxes ? box : null, amount } : [];
  });
}

/** `table` is as the change leaves it, with no bet down for the next round. */
export function calledOff(evening: Evening, change: Change, table: Table, round: Round): CrowdPlay {
  const { guests } = evening;
  const played = table.crowd.round?.id === round.id ? table.crowd.round : null;
  const bets = [
    ...ownBetsOf(table, round),
    ...(played?.stakes ?? []).flatMap(({ guest, box = null, bet, isSeated }) =>
      isSeated ? [] : { guest, box, amount: bet },
    ),
  ];
  const empty = played
    ? { ...table.crowd, round: { ...played, status: round.status, answers: [] } }
    : table.crowd;
  if (!table.redeal) return withBetsReturned({ ...empty, bets }, () => 'void');

  const handedBack = guests.after([
    ...(change.movements ?? []),
    ...crowdMovements(requireTable(evening).crowd, empty),
  ]);
  const staking = new Set<string>();
  // Since the deal, a guest may have left, spent their winnings or proved to be a duplicate, and so may the one whom they backed.
  return withBetsReturned({ ...empty, bets }, ({ guest: guestId, box, amount }) => {
    const guest = guests.get(guestId);
    const backed = round.bets.find((bet) => bet.box === box)?.guest;
    const staysOn =
      !staking.has(guest.id) &&
      !hasLeft(guest) &&
      amount <= (handedBack.get(guest.id) ?? guest.balances).purse &&
      (box === null) === (table.crowd.game === 'room-round') &&
      (box === null || seatAt(table, box)?.guest === backed);
    if (staysOn) staking.add(guest.id);
    return staysOn ? null : 'void';
  });
}
