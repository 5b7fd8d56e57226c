import type {
  OwnView,
  PhoneTable,
  RoomView,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { m } from '../../../ui/messages.ts';
import { isolateName } from '../../../ui/sentences.ts';
import { nameAt } from '../felt/boxes.ts';
import { calledTotal, type CalledTotal } from '../felt/totals.ts';

/** A decision that was put to the vote, as the page saw it. Its verdict comes when the hand has moved on. */
export interface Ballot {
  readonly key: string;
  readonly round: number;
  readonly name: string;
  readonly total: CalledTotal;
}

export function ballotAt(table: PhoneTable): Ballot | null {
  const { vote } = table;
  const hand = table.boxes
    .find(({ number }) => number === vote?.box)
    ?.hands.find(({ toPlay }) => toPlay);
  if (!vote || !hand) return null;
  return {
    key: vote.key,
    round: table.round,
    name: nameAt(table, vote.box),
    total: calledTotal(hand.total, hand.lowTotal !== null),
  };
}

export type SeenBallot = Ballot & { readonly vote: OwnView['vote'] };

/** A verdict on a decision that this phone never showed is left unsaid, since it could be taken for another's. */
export function verdictWords(
  verdict: RoomView['verdict'],
  seen: readonly SeenBallot[],
): string | null {
  const ballot = seen.find(({ key }) => key === verdict?.key);
  if (!verdict || !ballot) return null;
  const agreed = ballot.vote?.key === ballot.key && ballot.vote.move === verdict.best;
  const move = m.common_move({ move: verdict.best });
  const facts = { ...ballot.total, name: isolateName(ballot.name), move };
  return agreed ? m.phone_vote_verdict_agreed(facts) : m.phone_vote_verdict(facts);
}
