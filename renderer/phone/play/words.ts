// A guest reads these words while betting, watching and deciding.
import type {
  MoveBar,
  OwnView,
  PhoneRoomRound,
} from '../../../electron/contract/crowd/phone-views.ts';
import { POINTS } from '../../../electron/contract/crowd/views.ts';
import { figure, signed } from '../../../electron/contract/figures.ts';
import type { Answer } from '../../../electron/contract/room-round/requests.ts';
import type { Move } from '../../../electron/contract/table/controls.ts';
import type { CardsView } from '../../../electron/contract/table/felt-view.ts';
import { isolateName } from '../../ui/sentences.ts';
import { MOVE_NAMES } from '../parts/words.ts';

export const PLAY = {
  noTable: 'No game just now',
  noTableHelp: 'This page will change by itself when a table starts dealing.',
  dealer: 'Dealer',
  bust: 'Bust',
  blackjack: 'Blackjack',
  box: (number: number): string => `Box ${number}`,
  stake: (amount: number): string => `Your stake is ${figure(amount)}`,
  secondsLeft: (seconds: number): string =>
    seconds === 1 ? '1 second left' : `${seconds} seconds left`,
  clockHeld: 'The dealer has stopped the clock',
};

export const BET = {
  backABox: 'Back a box',
  backAFinalist: 'Back a finalist',
  yourBet: 'Place your bet',
  roomRound: 'One hand for the whole room. You make your own choices.',
  limits: (round: number, least: number, most: number): string =>
    `Round ${round} · ${figure(least)} to ${figure(most)}`,
  forPoints: (round: number): string => `Round ${round} · for points`,
  boxes: 'Boxes',
  chips: 'Chips',
  chip: (amount: number): string => `Bet ${figure(amount)}`,
  allChips: (amount: number): string => `Bet all ${figure(amount)}`,
  all: 'All in',
  empty: 'Empty',
  notPlaying: 'Not playing',
  yourBox: 'Your box',
  yourStake: 'Your stake',
  backed: 'Backed',
  chosen: 'Chosen',
  behind: (backers: number): string => `${figure(backers)} behind`,
  noBet: 'No bet yet',
  betsDown: (players: number): string =>
    players === 0
      ? 'Nobody has bet yet.'
      : players === 1
        ? '1 guest has bet.'
        : `${figure(players)} guests have bet.`,
  takeBack: 'Take back',
  sameAgain: (amount: number): string => `Same again: ${figure(amount)}`,
  behindName: (name: string): string => `behind ${isolateName(name)}`,
  atOwnBox: 'at your box',
  changeBet: 'Change bet',
  nextRound: 'Next round',

  tapBoxAndChip: 'Tap a box, then a chip.',
  winWithBox: 'You win if they win.',
  tapChip: 'Tap a chip to bet.',
  nowChip: 'Now tap a chip.',
  nowBox: 'Now tap a box.',
  seated: (box: number): string => `Box ${box} is yours.`,
  noBoxes: 'No box is playing yet.',
  noBoxesHelp: 'You can back one as soon as it has a bet.',
  placing: (amount: number): string => `Placing ${figure(amount)}…`,
  takingBack: 'Taking your bet back…',
  onBehind: (amount: number, name: string): string =>
    `${figure(amount)} behind ${isolateName(name)} is on.`,
  on: (amount: number): string => `Your bet of ${figure(amount)} is on.`,
  playsWhenDealt: 'It plays when the dealer deals.',
  comesBack: 'That box has no bet now. If it sits out, your chips come back.',
  withDealer: 'The dealer has it. Ask them to change it.',
  closed: 'No more bets just now.',
  closedHelp: 'Watch the big screen.',
  noChips: 'You have no chips left.',
  cashierHelps: 'The cashier can help.',
  chipsAway: 'Your chips are out at the other games.',
  tooFewBehind: (least: number): string => `You need ${figure(least)} to back a box.`,
  allOrNothing: 'You have less than the smallest bet, so you may bet it all.',
  returned: (amount: number): string => `Your ${figure(amount)} came back.`,

  tapBox: 'Tap a box to back it.',
  pointsHelp: `A win scores ${POINTS.win} points, and a blackjack ${POINTS.blackjack}.`,
  backing: 'Backing that box…',
  backingName: (name: string): string => `You are backing ${isolateName(name)}.`,
  tapAnother: 'Tap another box to change.',
  backToHand: 'Back to the hand',
  chooseNext: 'Back a box for the next round',
};

export const RETURNED: Record<NonNullable<OwnView['returned']>['why'], string> = {
  'box-not-playing': 'The box that you backed sat the round out.',
  void: 'The round was called off.',
  'table-changed': 'The table changed before the deal.',
};

export const WATCH = {
  label: 'The hand in play',
  boxes: 'The boxes',
  handCount: (hands: number): string => `×${hands}`,
  yourHand: 'Your hand',
  dealing: 'The cards are coming out.',
  insurance: 'The table is deciding on insurance.',
  playing: 'The hands are being played.',
  watchScreen: 'Watch the big screen.',
  betNextRound: 'You can bet when this round is over.',
  stakeBehind: (amount: number, name: string): string =>
    `You have ${figure(amount)} behind ${isolateName(name)}.`,
  inPlay: (amount: number): string => `You have ${figure(amount)} in play.`,
  stakeOwn: (amount: number): string => `You have ${figure(amount)} on your hand.`,
  couldNotFollow: 'You had too few chips to follow the double or split.',
  vote: 'Your vote',
  ask: (name: string): string => `What should ${isolateName(name)} do?`,
  askSelf: 'Your turn. Tell the dealer your move.',
  voteHelp: `Vote for the best play to score ${POINTS.bestPlay} points.`,
  voting: 'Sending your vote…',
  voted: (move: Move): string => `You voted ${MOVE_NAMES[move]}.`,
  tally: (percent: number, move: Move): string =>
    `${percent}% of the room say ${MOVE_NAMES[move]}.`,
  verdict: (name: string, total: string, best: Move): string =>
    `Earlier, on ${isolateName(name)}’s ${total}, the best play was ${MOVE_NAMES[best]}.`,
  verdictAgreed: (name: string, total: string, best: Move): string =>
    `You were right: on ${isolateName(name)}’s ${total}, the best play was ${MOVE_NAMES[best]}.`,
};

export const ANSWER_NAMES: Record<Answer, string> = {
  ...MOVE_NAMES,
  insure: 'Insure',
  'even-money': 'Even money',
  decline: 'No, thanks',
};

export const BARS: Record<MoveBar, string> = {
  'too-few-chips': 'Too few chips',
  'first-two-cards': 'First two cards only',
  'pairs-only': 'Pairs only',
  'not-this-pair': 'Not this pair',
  '9-to-11': 'On 9 to 11 only',
  '10-or-11': 'On 10 or 11 only',
  'not-after-split': 'Not after a split',
  'one-card-only': 'Split aces get one card',
  'one-split-only': 'One split only',
  'not-at-this-table': 'Not at this table',
};

export const CHOSEN: Record<Answer, string> = {
  hit: 'You hit.',
  stand: 'You stand.',
  double: 'You double.',
  split: 'You split.',
  surrender: 'You surrender.',
  insure: 'You take insurance.',
  'even-money': 'You take even money.',
  decline: 'You take no insurance.',
};

export const ON_SILENCE: Partial<Record<Answer, string>> = {
  hit: 'If time runs out, you hit.',
  stand: 'If time runs out, you stand.',
  decline: 'If time runs out, you take no insurance.',
};

export const ROOM_PHASES: Record<PhoneRoomRound['phase'], string> = {
  betting: 'The round is about to start.',
  dealing: 'The cards are coming out.',
  insurance: 'The room is deciding on insurance.',
  deciding: 'Others are still deciding.',
  drawing: 'The next card is coming.',
  dealer: 'The dealer is drawing.',
  results: 'The round is over.',
};

export const DECIDE = {
  label: 'Your hand',
  choices: 'Your choice',
  roomHand: 'The room’s cards',
  insurance: 'The dealer has an ace. Insure against a blackjack?',
  evenMoney: 'You have blackjack, and the dealer has an ace. Take a sure win?',
  insures: (cost: number): string => `For ${figure(cost)}. Pays 2 to 1`,
  sureWin: (bet: number): string => `${signed(bet)} now`,
  costs: (cost: number): string => `${figure(cost)} more`,
  halfBack: 'Half your bet back',
  insured: (amount: number): string => `Insured for ${figure(amount)}`,
  sending: 'Sending your choice…',
  answered: (answered: number, asked: number): string =>
    `${figure(answered)} of ${figure(asked)} have chosen.`,
  stood: (total: number): string => `You stand on ${total}.`,
  ranOutStood: (total: number): string => `Time ran out, so you stand on ${total}.`,
  ranOutHit: 'Time ran out, so you hit.',
  doubled: 'You doubled, for one more card.',
  bust: 'You went over 21.',
  blackjack: 'You have blackjack!',
  splitHands: 'You are playing two hands.',
  inRound: 'You are in this round.',
  sittingOut: 'You are not in this round.',
};

/** A hand is named as a croupier calls it, as in "soft 17". */
export const totalName = (total: number, isSoft: boolean): string =>
  isSoft ? `soft ${total}` : String(total);

export const handTotal = ({ total, lowTotal }: CardsView): string =>
  lowTotal === null ? String(total) : `${lowTotal} / ${total}`;
