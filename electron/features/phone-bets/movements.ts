// The chips that take the ledger from one state of the crowd to another.
import { reversalOf, type Movement } from '../../core/ledger.ts';
import { changeStake, settleStakes } from '../../core/stakes.ts';
import { crowdOnTheFelt, type CrowdPlay, type CrowdStake } from '../table/index.ts';

/** The stakes that one state has paid and the other has not. */
const paidOnlyIn = ({ round }: CrowdPlay, other: CrowdPlay): readonly CrowdStake[] =>
  round?.status === 'settled' && !(other.round?.id === round.id && other.round.status === 'settled')
    ? round.stakes
    : [];

function feltByGuest(crowd: CrowdPlay, unpaid: readonly CrowdStake[]): Map<string, number> {
  const felt = new Map<string, number>();
  for (const { guest, amount } of crowdOnTheFelt(crowd))
    felt.set(guest, (felt.get(guest) ?? 0) + amount);
  for (const { guest, staked } of unpaid) felt.set(guest, (felt.get(guest) ?? 0) + staked);
  return felt;
}

/** Most commands leave a round's stakes as they were, and those need not be added up. */
function withoutSameStakes(crowd: CrowdPlay, other: CrowdPlay): CrowdPlay {
  const { round } = crowd;
  return round && round.stakes === other.round?.stakes && round.status === other.round.status
    ? { ...crowd, round: { ...round, stakes: [] } }
    : crowd;
}

export function crowdMovements(before: CrowdPlay, after: CrowdPlay): Movement[] {
  // The next deal puts a paid round out of reach, and takes nothing of it back.
  const takenBack = before.round?.id === after.round?.id ? paidOnlyIn(before, after) : [];
  const paid = paidOnlyIn(after, before);
  const [was, now] = [
    feltByGuest(withoutSameStakes(before, after), takenBack),
    feltByGuest(withoutSameStakes(after, before), paid),
  ];
  const game = after.round?.isSpin ? 'roulette' : 'blackjack';
  return [
    ...reversalOf(settleStakes(game, takenBack)),
    ...[...new Set([...was.keys(), ...now.keys()])].flatMap((guest) =>
      changeStake(guest, was.get(guest) ?? 0, now.get(guest) ?? 0),
    ),
    ...settleStakes(game, paid),
  ];
}
