// Which of the dealer's buttons are live. Each answer comes from the check that its command will meet.
import { BOX_NUMBERS } from '../../../contract/limits.ts';
import type {
  Barred,
  BetControls,
  BetsOffer,
  BoxControls,
  InsuranceControls,
  MoveControls,
  QueueControls,
  TableControls,
} from '../../../contract/table/controls.ts';
import { pick } from '../../../core/pick.ts';
import { outOfTheGameObjection } from '../../../core/stakes.ts';
import { summaryWords } from '../../../core/summary.ts';
import { mayTakeEvenMoney, type Box } from '../../../games/blackjack/box.ts';
import { isBlackjack, totalOf } from '../../../games/blackjack/hand.ts';
import type { Move } from '../../../games/blackjack/moves.ts';
import type { Turn } from '../../../games/blackjack/order-of-play.ts';
import { boxesToInsure, type Round } from '../../../games/blackjack/round.ts';
import { blackjackWinnings, INSURANCE_PAYS } from '../../../games/blackjack/settlement.ts';
import { betObjection, repeatableSeats, tooMuchObjection } from '../bet-limits.ts';
import { changesDue, waitingInOrder } from '../change-over.ts';
import { bettingChips } from '../chip-rack.ts';
import { mayBurn } from '../corrections.ts';
import { betsRepeatedByDeal, dealObjection, hasBets } from '../deal.ts';
import { replayRound } from '../dealt-round.ts';
import {
  affordableDouble,
  affordableInsurance,
  insuranceObjection,
  moveObjection,
} from '../moves.ts';
import type { Play } from '../play.ts';
import { TABLE_ACTIONS } from '../summaries.ts';
import { isInPlay, roundInPlay, seatAt, type Seat } from '../table.ts';
import { nextUndo } from '../undo.ts';
import { crowdForNextRound } from './crowd-totals.ts';

/** Whether a guest has chips at the other games. */
type HasChipsOut = (guestId: string) => boolean;

function betWarning(play: Play, seat: Seat, hasChipsOut: HasChipsOut): string | null {
  if (seat.bet > 0) return betObjection(play, seat, seat.bet)?.brief ?? null;
  const guest = play.guests.get(seat.guest);
  const out = outOfTheGameObjection(guest);
  if (out) return out.brief;
  if (guest.balances.purse === 0)
    return hasChipsOut(guest.id) ? 'Chips at other games' : 'Out of chips';
  if (seat.lastBet === 0 || repeatableSeats(play).includes(seat)) return null;
  return betObjection(play, seat, seat.lastBet)?.brief ?? 'Too few chips';
}

function betControls(play: Play, seat: Seat, hasChipsOut: HasChipsOut): BetControls {
  const { settings, guests } = play;
  const guest = guests.get(seat.guest);
  const everything = outOfTheGameObjection(guest) ? 0 : guest.balances.purse + seat.bet;
  return {
    chips: bettingChips(settings, play.chips).map((chip) => ({
      ...chip,
      barred: tooMuchObjection(play, seat, seat.bet + chip.value)?.brief ?? null,
    })),
    most: Math.min(everything, settings.maxBet),
    allIn: everything <= settings.maxBet,
    lastBet: seat.lastBet,
    standing: betsRepeatedByDeal(play).includes(seat) ? seat.lastBet : 0,
    byPhone: seat.byPhone ? seat.bet : 0,
    crowd: crowdForNextRound(play.table, seat.box),
    warning: betWarning(play, seat, hasChipsOut),
    sidelined: outOfTheGameObjection(guest)?.brief ?? null,
    behind:
      settings.behind || seat.backers.some(({ bet }) => bet > 0)
        ? seat.backers.map(({ guest, bet, lastBet }) => ({
            id: guests.idOf(guest),
            name: guests.distinctName(guests.get(guest)),
            bet,
            lastBet,
          }))
        : null,
  };
}

export function insuranceControls(play: Play, { rules }: Round, box: Box): InsuranceControls {
  const most = affordableInsurance(play, box);
  const insuredBlackjack = {
    ifDealerHasIt: most * INSURANCE_PAYS,
    ifNot: blackjackWinnings(box.openingBet, rules) - most,
  };
  return {
    most,
    barred: insuranceObjection(play, box, 1)?.brief ?? null,
    insuredBlackjack: box.hands.some(isBlackjack) ? insuredBlackjack : null,
    evenMoney: mayTakeEvenMoney(box, rules) ? box.openingBet : null,
  };
}

export function moveControls(play: Play, round: Round, turn: Turn): MoveControls {
  const why = (move: Move): Barred => moveObjection(play, round, turn, move)?.brief ?? null;
  const { best, soft } = totalOf(turn.hand.cards);
  return {
    barred: {
      hit: why('hit'),
      stand: why('stand'),
      double: why('double'),
      split: why('split'),
      surrender: why('surrender'),
    },
    mostDouble: affordableDouble(play, turn.box),
    confirmHit: best >= 17 && !soft,
    confirmStand: best <= 11 && !why('hit'),
  };
}

function boxControls(
  play: Play,
  round: Round | null,
  number: number,
  hasChipsOut: HasChipsOut,
): BoxControls {
  const seat = seatAt(play.table, number);
  const insuring = round && boxesToInsure(round).find((box) => box.number === number);
  const turn = round?.awaits.kind === 'move' && round.awaits.box.number === number && round.awaits;
  return {
    bet: seat && !round ? betControls(play, seat, hasChipsOut) : null,
    insurance: insuring ? insuranceControls(play, round, insuring) : null,
    moves: turn ? moveControls(play, round, turn) : null,
    inPlay: isInPlay(play.table, number),
  };
}

const offerOf = (bets: readonly number[]): BetsOffer => ({
  boxes: bets.filter((bet) => bet > 0).length,
  chips: bets.reduce((sum, bet) => sum + bet, 0),
});

function queueControls(play: Play): QueueControls | null {
  const { settings, table, guests } = play;
  if (settings.turnHands === 0) return null;
  return {
    waiting: waitingInOrder(play).map(({ guest, played }) => ({
      ...pick(guest, 'id', 'number'),
      name: guests.distinctName(guest),
      played,
    })),
    changes: changesDue(play).map(({ box, coming }) => {
      const seat = seatAt(table, box);
      return {
        box,
        leaving: seat ? guests.distinctName(guests.get(seat.guest)) : null,
        coming: guests.distinctName(coming),
      };
    }),
  };
}

export function tableControls(play: Play, hasChipsOut: HasChipsOut): TableControls {
  const { table } = play;
  const dealt = roundInPlay(table);
  const round = dealt && replayRound(dealt);
  const standing = round ? [] : betsRepeatedByDeal(play);
  const undoing = nextUndo(play);
  const repeating = !hasBets(table) && standing.length > 0 && standing.every(({ sat }) => sat > 0);
  return {
    queue: queueControls(play),
    boxes: BOX_NUMBERS.map((number) => boxControls(play, round, number, hasChipsOut)),
    deal: {
      ...offerOf(table.seats.map((seat) => (standing.includes(seat) ? seat.lastBet : seat.bet))),
      sameBets: repeating,
      barred: dealObjection(play)?.brief ?? null,
    },
    undo: undoing ? summaryWords(TABLE_ACTIONS, undoing.step.summary, play) : null,
    mayBurn: mayBurn(play),
    mayVoid: table.round !== null,
  };
}
