// Each guest's answer at a step, from their phone or by the dealer's buttons. It stays secret until the step ends.
import type { PhoneRefusal } from '../../contract/crowd/phone-requests.ts';
import { BOX_NUMBERS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Answer } from '../../contract/room-round/requests.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import type { Objection } from '../../core/objection.ts';
import { shortOfChipsObjection } from '../../core/stakes.ts';
import { mayTakeEvenMoney } from '../../games/blackjack/box.ts';
import { MOVES } from '../../games/blackjack/moves.ts';
import type { Turn } from '../../games/blackjack/order-of-play.ts';
import { isAsked, type RoomMove, type RoomRound } from '../../games/blackjack/room.ts';
import type { InsuranceAnswer } from '../../games/blackjack/round.ts';
import {
  affordableDouble,
  affordableInsurance,
  byGuest,
  foulObjection,
  insuranceObjection,
  moveObjection,
  playOf,
  requireTable,
  roundInPlay,
  type CrowdStake,
  type GivenAnswer,
  type Play,
  type Table,
  type TableChange,
} from '../table/index.ts';
import { asGuestsRound, isDeciding, requireRoom, roomOf, stakeAtBox, type Room } from './room.ts';

const INSURANCE_ANSWERS: readonly Answer[] = ['insure', 'even-money', 'decline'];

export const answersOffered = ({ awaits }: RoomRound): readonly Answer[] =>
  awaits === 'insurance' ? INSURANCE_ANSWERS : MOVES;

/** `amount` is for a double or an insurance of less than the most. */
export function answerFor(
  play: Play,
  room: Room,
  stake: CrowdStake,
  answer: Answer,
  amount?: number,
): GivenAnswer | Objection {
  const way = room.wayOf(stake);
  if (!isAsked(room, way) || !answersOffered(room).includes(answer))
    return foulObjection('out-of-turn');
  const { guest } = stake;
  const { round, box } = asGuestsRound(way, guest);
  if (answer === 'decline') return { guest, answer, cost: 0 };
  if (answer === 'even-money')
    return mayTakeEvenMoney(box, round.rules)
      ? { guest, answer, cost: 0 }
      : foulObjection('even-money-needs-blackjack');
  if (answer === 'insure') {
    const cost = amount ?? Math.max(1, affordableInsurance(play, box));
    return insuranceObjection(play, box, cost) ?? { guest, answer: cost, cost };
  }

  const objection = moveObjection(play, round, round.awaits as Turn, answer);
  if (objection) return objection;
  if (answer !== 'double') return { guest, answer, cost: answer === 'split' ? stake.bet : 0 };
  const cost = amount ?? affordableDouble(play, box);
  if (cost > stake.bet) return foulObjection('double-amount');
  return (
    shortOfChipsObjection(play.guests.get(guest), cost) ?? { guest, answer: { double: cost }, cost }
  );
}

export const answerName = ({ answer }: GivenAnswer): Answer =>
  typeof answer === 'number'
    ? 'insure'
    : typeof answer === 'object'
      ? 'double'
      : (answer as Answer);

export const withAnswers = (
  table: Table,
  { played }: Room,
  answers: readonly GivenAnswer[],
): Table => ({
  ...table,
  crowd: { ...table.crowd, round: { ...played, answers } },
});

/** Gives a function that takes one phone's answer, or says why not. `null` is an answer that has been given already. */
export function answerChecker(
  evening: Evening,
  step: string,
): (guest: string, answer: Answer) => GivenAnswer | PhoneRefusal | null {
  const { table, guests } = evening;
  const room = table && roomOf(table, roundInPlay(table));
  if (room?.step !== step || !isDeciding(room)) return () => 'too-late';
  const play = playOf(evening);
  return (guest, answer) => {
    const stake = byGuest(room.played.stakes, guests).get(guest);
    const earlier = byGuest(room.played.answers, guests).get(guest);
    if (earlier) return answerName(earlier) === answer ? null : 'answered-already';
    const given = stake && answerFor(play, room, stake, answer);
    if (!given || !('code' in given)) return given ?? 'not-allowed';
    return given.code === 'not-enough-chips' ? 'too-few-chips' : 'not-allowed';
  };
}

export const takeAnswers: Decider<'answer'> = (evening, { step, answers }) => {
  const table = requireTable(evening);
  const check = answerChecker(evening, step);
  const first = new Map(
    answers.toReversed().map(({ guest, answer }) => [evening.guests.idOf(guest), answer]),
  );
  const given = [...first].flatMap(([guest, answer]) => {
    const checked = check(guest, answer);
    if (typeof checked === 'string')
      throw new Refused('wrong-moment', `A phone’s answer was not taken: ${checked}.`);
    return checked ?? [];
  });
  const room = requireRoom(table);
  return { table: withAnswers(table, room, [...room.played.answers, ...given]) };
};

/** The boxes whose guests the open step is still waiting for. */
export const boxesToAnswer = (play: Play, room: Room): number[] =>
  BOX_NUMBERS.filter((box) => {
    const stake = stakeAtBox(play, room, box);
    return (
      stake &&
      isAsked(room, room.wayOf(stake)) &&
      !room.played.answers.some(({ guest }) => guest === stake.guest)
    );
  });

export function answerAtBoxes(
  play: Play,
  boxes: readonly (number | undefined)[],
  answer: Answer,
  amount?: number,
): TableChange {
  const room = requireRoom(play.table);
  const waiting = boxesToAnswer(play, room);
  const given = boxes.map((box) => {
    const stake = box && waiting.includes(box) && stakeAtBox(play, room, box);
    if (!stake)
      throw new Refused(
        'wrong-moment',
        box ? `Box ${box} has nothing to decide.` : 'Pick the box first.',
      );
    const checked = answerFor(play, room, stake, answer, amount);
    if ('code' in checked) throw new Refused(checked.code, checked.message);
    return { ...checked, box };
  });
  return { table: withAnswers(play.table, room, [...room.played.answers, ...given]) };
}

/** Plays every answer, and silence for whoever has given none. */
export function stakesAfterStep(room: Room): CrowdStake[] {
  const answers = new Map(room.played.answers.map(({ guest, answer }) => [guest, answer]));
  return room.played.stakes.map((stake) => {
    if (!isAsked(room, room.wayOf(stake))) return stake;
    const answer = answers.get(stake.guest);
    return room.awaits === 'insurance'
      ? { ...stake, insurance: (answer ?? 'decline') as InsuranceAnswer }
      : { ...stake, moves: [...(stake.moves ?? []), (answer ?? 'silent') as RoomMove] };
  });
}
