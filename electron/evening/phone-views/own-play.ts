// A guest's own chips in the latest deal, for their phone.

import type {
  MoveBar,
  OwnHand,
  OwnMove,
  OwnPlay,
  OwnQuestion,
} from '../../contract/crowd/phone-views.ts';
import { sumOf } from '../../contract/lists.ts';
import type { Answer } from '../../contract/room-round/requests.ts';
import type { Card } from '../../contract/table/felt-view.ts';
import type { Situation } from '../../contract/table/odds.ts';
import type { Rules } from '../../contract/table/rules.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { answerName } from '../../features/room-round/answers.ts';
import { roomOf, type Room } from '../../features/room-round/room.ts';
import { byGuest, type CrowdStake, type GivenAnswer } from '../../features/table/crowd-play.ts';
import { replayRound, type DealtRound } from '../../features/table/dealt-round.ts';
import { latestDeal } from '../../features/table/table.ts';
import { cardsView } from '../../features/table/views/box-view.ts';
import { mayTakeEvenMoney, mostInsurance, type Box } from '../../games/blackjack/box.ts';
import { crowdHands, handsOf, roomHands, type CrowdHands } from '../../games/blackjack/crowd.ts';
import { isBlackjack, isTwoCard21, totalOf } from '../../games/blackjack/hand.ts';
import { moveFoul, MOVES, type Move, type MoveFoul } from '../../games/blackjack/moves.ts';
import { isAsked, moveOnSilence, type Way } from '../../games/blackjack/room.ts';
import { insuranceNet, netOf, outcomeOf } from '../../games/blackjack/settlement.ts';

/** Gives `null` until the odds have been worked out. */
export type BestPlay = (rules: Rules, situation: Situation) => Move | null;

const BARS: Record<MoveFoul, MoveBar> = {
  'one-card-on-split-aces': 'one-card-only',
  'two-cards-only': 'first-two-cards',
  'first-decision-only': 'first-two-cards',
  'no-double-after-split': 'not-after-split',
  'double-9-11': '9-to-11',
  'double-10-11': '10-or-11',
  'not-a-pair': 'pairs-only',
  'pair-not-split': 'not-this-pair',
  'most-hands': 'one-split-only',
  'no-resplit-aces': 'one-split-only',
  'no-splitting': 'not-at-this-table',
  'no-surrender': 'not-at-this-table',
};

function questionFor(
  room: Room,
  way: Way,
  purse: number,
  given: GivenAnswer | undefined,
): OwnQuestion | null {
  if (!isAsked(room, way)) return null;
  const { awaits, rules, boxes } = way.round;
  const [box] = boxes as [Box];
  const asked = { step: room.step, given: given ? answerName(given) : null };
  const costing = (
    answer: Answer,
    least: number,
    most: number,
  ): OwnQuestion['options'][number] => ({
    answer,
    cost: Math.max(least, Math.min(most, purse)),
    // A merge can overdraw a guest, who may still give an answer that costs nothing.
    bar: least > Math.max(0, purse) ? 'too-few-chips' : null,
  });
  if (awaits.kind !== 'move') {
    const options = [
      ...(mostInsurance(box) > 0 ? [costing('insure', 1, mostInsurance(box))] : []),
      ...(mayTakeEvenMoney(box, rules) ? [costing('even-money', 0, 0)] : []),
      costing('decline', 0, 0),
    ];
    return { ...asked, kind: 'insurance', options, onSilence: 'decline' };
  }
  const options = MOVES.filter((move) => move !== 'surrender' || rules.surrender).map((move) => {
    const foul = moveFoul(move, awaits.hand, box, rules);
    if (foul) return { answer: move, cost: 0, bar: BARS[foul] };
    return move === 'double'
      ? costing(move, 1, box.openingBet)
      : costing(move, move === 'split' ? box.openingBet : 0, 0);
  });
  return { ...asked, kind: 'move', options, onSilence: moveOnSilence(awaits, rules) };
}

/** The best play is asked for as soon as a move is made, so that it is known by the end. */
function movesMade(room: Room, { made, round: { rules } }: Way, bestPlay: BestPlay): OwnMove[] {
  const [up] = room.dealer as [Card];
  return made.map(({ move, wasSilent, turn: { hand, box } }) => {
    const moves = MOVES.filter((each) => !moveFoul(each, hand, box, rules));
    const best = bestPlay(rules, {
      cards: hand.cards,
      up,
      faceUp: [...hand.cards, up],
      moves,
      doubleShare: 1,
    });
    const { best: total, soft: isSoft } = totalOf(hand.cards);
    return { move, wasSilent, total, isSoft, best: room.awaits === 'nothing' ? best : null };
  });
}

function handsShown({ round, box, owner }: CrowdHands): OwnHand[] {
  return box.hands.flatMap((hand) => {
    const stake = hand.stakes.find(({ guest }) => guest === owner);
    if (!stake) return [];
    const outcome = outcomeOf(round, box, hand);
    const toPlay = round.awaits.kind === 'move' && round.awaits.hand === hand;
    return {
      ...cardsView(hand.cards, isBlackjack(hand), toPlay),
      toPlay,
      outcome,
      staked: stake.bet + stake.extra,
      net: outcome && netOf(stake, outcome, round.rules),
    };
  });
}

/** Calls `make` once for each thing, since most of a crowd have the same hands as somebody else. */
function once<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}

interface CrowdInDeal {
  readonly stakes: readonly CrowdStake[];
  readonly crowdHandsOf: (stake: CrowdStake) => CrowdHands;
  readonly shown: (hands: CrowdHands) => OwnHand[];
}

/** Views are made a few phones at a time, so the round is not played again for each few. */
const known = new WeakMap<DealtRound, CrowdInDeal>();

function crowdIn(dealt: DealtRound, room: Room | null, stakes: readonly CrowdStake[]): CrowdInDeal {
  const cached = known.get(dealt);
  if (cached?.stakes === stakes) return cached;
  const crowdHandsOf = room ? roomHands(room) : crowdHands(dealt, dealt.isRoom ? [] : stakes);
  const crowd = { stakes, crowdHandsOf, shown: once(handsShown) };
  known.set(dealt, crowd);
  return crowd;
}

/** Gives a function that finds one guest's play. A guest with stakes in several places is shown them all, their phone's first. */
export function ownPlays(
  { table, guests }: Evening,
  bestPlay: BestPlay,
): (guest: Guest) => OwnPlay | null {
  const dealt = table && latestDeal(table);
  if (!table || !dealt || dealt.final || dealt.spin) return () => null;
  const room = roomOf(table, dealt);
  const stakes = table.crowd.round?.id === dealt.id ? table.crowd.round.stakes : [];
  const { crowdHandsOf, shown } = crowdIn(dealt, room, stakes);
  const boxes = replayRound(dealt);
  const atBoxes = Map.groupBy(
    boxes.boxes.flatMap((box) =>
      (box.hands[0]?.stakes ?? []).map(({ guest }) =>
        handsOf(boxes, box, guest, dealt.results ?? []),
      ),
    ),
    ({ owner }) => guests.idOf(owner),
  );
  const dealerCards = (room ?? boxes).dealer;
  const dealer = cardsView(dealerCards, isTwoCard21(dealerCards), false);
  const moves = once((way: Way) => (room ? movesMade(room, way, bestPlay) : []));

  return (guest) => {
    const stake = byGuest(stakes, guests).get(guest.id);
    const all = [...(stake ? [crowdHandsOf(stake)] : []), ...(atBoxes.get(guest.id) ?? [])];
    const [first] = all;
    if (!first) return null;
    const way = stake && room?.wayOf(stake);
    const insured = all.filter(({ box, owner }) => box.insurance && box.guest === owner);
    return {
      round: dealt.number,
      box: room ? null : first.box.number,
      isBehind: first.owner !== first.box.guest,
      bet: first.box.hands[0]?.stakes.find((each) => each.guest === first.owner)?.bet ?? 0,
      dealer,
      hands: all.flatMap(shown),
      insurance: insured[0]
        ? {
            amount: sumOf(insured, ({ box }) => box.insurance ?? 0),
            net:
              insuranceNet(insured[0].round, insured[0].box) &&
              sumOf(insured, ({ round, box }) => insuranceNet(round, box) ?? 0),
          }
        : null,
      couldNotFollow: stake?.missed !== undefined,
      question:
        room && way
          ? questionFor(
              room,
              way,
              guest.balances.purse,
              byGuest(room.played.answers, guests).get(guest.id),
            )
          : null,
      moves: way ? moves(way) : [],
      net: dealt.results ? sumOf(all, ({ net }) => net) : null,
    };
  };
}
