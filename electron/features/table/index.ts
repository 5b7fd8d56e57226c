// The seven boxes: seats, bets, the deal, every move, undo, and the waiting list.
import { withFacts, withParts } from '../../core/change.ts';
import type { Feature } from '../../core/feature.ts';
import { HAS_A_PLACE, STARTING_CHIPS } from '../../core/guests/listing.ts';
import { DEALER, DEALER_OR_DESK } from '../../core/permissions.ts';
import { betBehind } from './bets-behind.ts';
import { addChip, clearBets, clearCards, sameBets, setBet } from './betting.ts';
import { changeOver } from './change-over.ts';
import { burn, voidRound } from './corrections.ts';
import { deal } from './deal.ts';
import { roundDecisions } from './decisions.ts';
import { answerInsurance, closeInsurance, playMove } from './moves.ts';
import { seatEdits } from './other-tables.ts';
import { atTable } from './play.ts';
import { joinQueue, leaveQueue, queueWalkIn } from './queue.ts';
import { keyIn } from './real-cards.ts';
import { QUEUE_SET_UP, TABLE_FIELDS, TABLE_RECORDS } from './records.ts';
import { moveSeat, seat, seatWalkIn, unseat } from './seating.ts';
import { TABLE_SUMMARIES } from './summaries.ts';
import { newTable, seatsAt, stakesAt } from './table.ts';
import { undo } from './undo.ts';
import { playBegun, roundFinished } from './warnings.ts';

const DEALERS_PRESS = { from: DEALER, atTable: true } as const;

export const table = {
  initial: (settings, world) => ({ table: newTable(settings, world), queue: [] }),
  commands: {
    seat: { ...DEALERS_PRESS, inPerson: true, decide: atTable(seat) },
    'seat-walk-in': {
      ...DEALERS_PRESS,
      pin: 'chips',
      onStatement: STARTING_CHIPS,
      decide: atTable(seatWalkIn),
    },
    'move-seat': { ...DEALERS_PRESS, decide: atTable(moveSeat) },
    unseat: { ...DEALERS_PRESS, decide: atTable(unseat) },
    'change-over': { ...DEALERS_PRESS, decide: atTable(changeOver) },
    'add-chip': { ...DEALERS_PRESS, decide: atTable(addChip) },
    'set-bet': { ...DEALERS_PRESS, decide: atTable(setBet) },
    back: { ...DEALERS_PRESS, inPerson: true, decide: atTable(betBehind) },
    'same-bets': { ...DEALERS_PRESS, decide: atTable(sameBets) },
    'clear-bets': { ...DEALERS_PRESS, decide: atTable(clearBets) },
    'clear-cards': { ...DEALERS_PRESS, decide: atTable(clearCards) },
    deal: { ...DEALERS_PRESS, locksPin: true, decide: atTable(deal) },
    card: { ...DEALERS_PRESS, decide: atTable(keyIn) },
    peek: { ...DEALERS_PRESS, decide: atTable(keyIn) },
    insure: { ...DEALERS_PRESS, decide: atTable(answerInsurance) },
    'decline-insurance': { ...DEALERS_PRESS, decide: atTable(answerInsurance) },
    'even-money': { ...DEALERS_PRESS, decide: atTable(answerInsurance) },
    'close-insurance': { ...DEALERS_PRESS, decide: atTable(closeInsurance) },
    hit: { ...DEALERS_PRESS, decide: atTable(playMove) },
    stand: { ...DEALERS_PRESS, decide: atTable(playMove) },
    double: { ...DEALERS_PRESS, decide: atTable(playMove) },
    split: { ...DEALERS_PRESS, decide: atTable(playMove) },
    surrender: { ...DEALERS_PRESS, decide: atTable(playMove) },
    undo: { ...DEALERS_PRESS, decide: atTable(undo) },
    burn: { ...DEALERS_PRESS, decide: atTable(burn) },
    'void-round': { ...DEALERS_PRESS, decide: atTable(voidRound) },

    // A phone is never asked which guest: it is its own.
    'join-queue': { from: [...DEALER_OR_DESK, 'phone'], decide: joinQueue },
    'leave-queue': { from: [...DEALER_OR_DESK, 'phone'], decide: leaveQueue },
    'queue-walk-in': {
      from: DEALER_OR_DESK,
      pin: 'chips',
      onStatement: STARTING_CHIPS,
      decide: queueWalkIn,
    },
  },
  records: TABLE_RECORDS,
  fields: TABLE_FIELDS,
  summaries: TABLE_SUMMARIES,
  setUp: QUEUE_SET_UP,
  warnings: { roundFinished, playBegun },
  decisions: roundDecisions,
  chips: {
    movedBy: (record, batch) =>
      record.kind === 'round' ? batch.winningsMovedBy('blackjack', record) : [],
  },
  amend(evening, change) {
    const after = withParts(evening, change);
    return after.live && !change.received ? withFacts(change, seatEdits(after)) : change;
  },
  guestTies: (evening) =>
    [...seatsAt(evening.table).flatMap(stakesAt), ...evening.queue].map(({ guest }) => ({
      guest,
      reason: HAS_A_PLACE,
      showsPresence: true,
    })),
} satisfies Feature;

// What later features may use.
export { returnBets } from './betting.ts';
export { inputsKey, replayRound, resultsDue, resultsKey } from './dealt-round.ts';
export { finalStanding, finishedStacks, placesAt } from './final-hands.ts';
export { refuseContradictions } from './fouls.ts';
export { leaveTable, returnEveryStake, voidRoundInPlay } from './leaving.ts';
export { seatsElsewhere } from './other-tables.ts';
export { stacksSchema } from './records.ts';
export {
  EMPTY_SNAPSHOT,
  freshSeat,
  newTable,
  requireBetweenRounds,
  requireNoFinal,
  requireTable,
  roundInPlay,
  roundsDealtAt,
  seatsAt,
  stakesAt,
  stakesOn,
  withoutGuests,
  withRoundVoided,
  withShoeRetired,
  type FinalTable,
  type Snapshot,
  type Table,
} from './table.ts';
export { cardsView } from './views/box-view.ts';
export { situationOf } from './views/situation.ts';
