// Each box's crowd, as a count and a stake.
import type { BoxView, CrowdTotal } from '../../../contract/table/felt-view.ts';
import { pick } from '../../../core/pick.ts';
import { isOver, type Round } from '../../../games/blackjack/round.ts';
import type { CrowdBet, CrowdStake } from '../crowd-play.ts';
import type { Table } from '../table.ts';

type Totals = ReadonlyMap<number | null | undefined, CrowdTotal & { readonly net: number }>;

/** Every beat of every view asks for these, and they change only with their list. */
const known = new WeakMap<object, Totals>();

function totalsByBox(list: readonly (CrowdBet | CrowdStake)[]): Totals {
  const totals =
    known.get(list) ??
    new Map(
      [...Map.groupBy(list, ({ box }) => box)].map(([box, behind]) => [
        box,
        {
          guests: behind.length,
          staked: behind.reduce(
            (sum, each) => sum + ('staked' in each ? each.staked : each.amount),
            0,
          ),
          net: behind.reduce((sum, each) => sum + ('net' in each ? each.net : 0), 0),
        },
      ]),
    );
  known.set(list, totals);
  return totals;
}

export function crowdForNextRound({ crowd }: Table, box: number): CrowdTotal | null {
  const total = totalsByBox(crowd.bets).get(box);
  return total ? pick(total, 'guests', 'staked') : null;
}

/** `round` is the engine's, as far as the room has seen it. */
export function crowdAt(table: Table, box: number, round: Round | null): BoxView['crowd'] {
  if (!round) {
    const total = crowdForNextRound(table, box);
    return total && { ...total, net: null };
  }
  const played = table.crowd.round;
  const total = played && played.id === table.round?.id && totalsByBox(played.stakes).get(box);
  return total ? { ...total, net: isOver(round) ? total.net : null } : null;
}
