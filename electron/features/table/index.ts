// The seven boxes: seats, bets, the deal, every move, undo, and the waiting list.
import type { Command } from '../../contract/requests.ts';
import { withFacts, withParts } from '../../core/change.ts';
import type { CommandDeclaration, Feature } from '../../core/feature.ts';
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
import { atTable, type TableDecider } from './play.ts';
import { joinQueue, leaveQueue, queueWalkIn } from './queue.ts';
import { keyIn } from './real-cards.ts';
import { QUEUE_SET_UP, TABLE_FIELDS, TABLE_RECORDS } from './records.ts';
import { moveSeat, seat, seatWalkIn, unseat } from './seating.ts';
import { TABLE_SUMMARIES } from './summaries.ts';
import { newTable, seatsAt, stakesAt } from './table.ts';
import { undo } from './undo.ts';
import { playBegun, roundFinished } from './warnings.ts';
import { gameOf } from './dealt-round.ts';

const dealersPress = <Type extends Command['type']>(
  decide: TableDecider<Type>,
): CommandDeclaration<Command & { type: Type }> => ({
  from: DEALER,
  atTable: true,
  decide: atTable(decide),
});

export const table = {
  initial: (settings, world) => ({ table: newTable(settings, world), queue: [] }),
  commands: {
    seat: { ...dealersPress(seat), inPerson: true },
    'seat-walk-in': { ...dealersPress(seatWalkIn), pin: 'chips', onStatement: STARTING_CHIPS },
    'move-seat': dealersPress(moveSeat),
    unseat: dealersPress(unseat),
    'change-over': dealersPress(changeOver),
    'add-chip': dealersPress(addChip),
    'set-bet': dealersPress(setBet),
    back: { ...dealersPress(betBehind), inPerson: true },
    'same-bets': dealersPress(sameBets),
    'clear-bets': dealersPress(clearBets),
    'clear-cards': dealersPress(clearCards),
    deal: { ...dealersPress(deal), locksPin: true },
    card: dealersPress(keyIn),
    peek: dealersPress(keyIn),
    insure: dealersPress(answerInsurance),
    'decline-insurance': dealersPress(answerInsurance),
    'even-money': dealersPress(answerInsurance),
    'close-insurance': dealersPress(closeInsurance),
    hit: dealersPress(playMove),
    stand: dealersPress(playMove),
    double: dealersPress(playMove),
    split: dealersPress(playMove),
    surrender: dealersPress(playMove),
    undo: dealersPress(undo),
    burn: dealersPress(burn),
    'void-round': dealersPress(voidRound),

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
      record.kind === 'round' ? batch.winningsMovedBy(gameOf(record.round), record) : [],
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
export { boxesPlayingNext, tooMuchObjection } from './bet-limits.ts';
export { bettingSeat, returnBets, setBet } from './betting.ts';
export { bettingChips } from './chip-rack.ts';
export { voidRound } from './corrections.ts';
export {
  byGuest,
  crowdOnTheFelt,
  NO_CROWD,
  type CrowdBet,
  type CrowdPlay,
  type CrowdRound,
  type CrowdStake,
  type GivenAnswer,
} from './crowd-play.ts';
export { dealObjection, openDeal, seatsAfterDeal } from './deal.ts';
export {
  crowdMispaid,
  gameOf,
  inputsKey,
  replayRoom,
  replayRound,
  resultsDue,
  resultsKey,
  stakePricer,
  withStatus,
  type DealtRound,
} from './dealt-round.ts';
export { finalStanding, finishedStacks, placesAt } from './final-hands.ts';
export { foulObjection, refuseContradictions } from './fouls.ts';
export { leaveTable, returnEveryStake, voidRoundInPlay } from './leaving.ts';
export {
  affordableDouble,
  affordableInsurance,
  insuranceObjection,
  moveObjection,
} from './moves.ts';
export { seatsElsewhere } from './other-tables.ts';
export { firstSeatOf } from './own-phone-bets.ts';
export {
  atTable,
  declarationOf,
  playOf,
  playOnShow,
  type Play,
  type Presses,
  type TableChange,
  type TableDecider,
} from './play.ts';
export { stacksSchema } from './records.ts';
export {
  allStakesOn,
  EMPTY_SNAPSHOT,
  freshSeat,
  latestDeal,
  newTable,
  requireBetweenRounds,
  requireNoFinal,
  requireTable,
  roundInPlay,
  roundsDealtAt,
  seatAt,
  seatsAt,
  stakesAt,
  stakesBack,
  stakesOn,
  sweepCards,
  withoutGuests,
  withRoundVoided,
  withSeat,
  withShoeRetired,
  type FinalTable,
  type Seat,
  type Snapshot,
  type Table,
} from './table.ts';
export { undo, withUndoStep } from './undo.ts';
export { cardsView, dealtBox } from './views/box-view.ts';
export { insuranceControls, moveControls } from './views/controls.ts';
export { crowdForNextRound } from './views/crowd-totals.ts';
export { situationOf } from './views/situation.ts';
