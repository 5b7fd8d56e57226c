// A story's facts in English, as the dealer's History shows them.
import { counted, figure, signed } from '../../contract/figures.ts';
import type {
  Drawn,
  RoomDeed,
  StoryEvent,
  StoryFact,
  StoryPlayer,
} from '../../contract/history/story-facts.ts';
import type { Told } from '../../contract/history/views.ts';
import { pocketWithColour } from '../../contract/roulette/words.ts';
import { cardWords } from '../../contract/table/card-words.ts';
import type { Move } from '../../contract/table/controls.ts';
import { oddsWords } from '../../contract/table/rule-words.ts';

const EVENTS: Record<StoryEvent, string> = {
  'hole-card': 'The dealer takes a card face down',
  'peek-blackjack': 'The dealer peeks, and has blackjack',
  'peek-nothing': 'The dealer peeks, and has no blackjack',
  missed: 'The peek had missed it, so the round is settled as if it had been seen',
  void: 'The round was voided, and every stake returned',
  'taken-back': 'The deal was undone, and its cards went back into the shoe',
  'in-play': 'The round is still being played',
  'spin-void': 'The spin was voided, and every stake returned',
  spinning: 'The wheel is still turning',
};

const ANSWERS = {
  'no-insurance': 'takes no insurance',
  'even-money': 'takes even money',
  follows: 'follows',
  'cannot-follow': 'cannot afford to follow',
};

const MOVES_MADE: Record<Move, string> = {
  hit: 'hit',
  stand: 'stood',
  double: 'doubled',
  split: 'split',
  surrender: 'surrendered',
};

const playerWords = ({ name, hand, isBehind }: StoryPlayer): string =>
  `${isBehind ? 'Behind, ' : ''}${name}${hand === null ? '' : `, on hand ${hand},`}`;

const drawnWords = ({ card, makes, total }: Drawn): string =>
  cardWords(card) +
  {
    nothing: '',
    blackjack: ': blackjack',
    hard: `, making ${total}`,
    soft: `, making soft ${total}`,
    bust: `, making ${total}: bust`,
  }[makes];

export function deedWords(deed: RoomDeed): string {
  switch (deed.kind) {
    case 'room-insures':
      return `insured for ${figure(deed.amount)}`;
    case 'room-even-money':
      return 'took even money';
    case 'room-moves':
      return `${MOVES_MADE[deed.move]} on ${deed.total}${deed.wasSilent ? ' when time ran out' : ''}`;
    case 'room-paid':
      return deed.verdict === 'level' ? 'came out level' : deed.verdict;
  }
}

function sentenceFor(fact: StoryFact): string {
  const amount = 'amount' in fact ? figure(fact.amount) : '';
  const staked = 'staked' in fact ? figure(fact.staked) : '';
  switch (fact.kind) {
    case 'bets':
      return `${fact.name} bets ${amount} ${fact.isBehind ? 'behind' : 'at'} box ${fact.box}`;
    case 'insures':
      return `${fact.name} insures for ${amount}`;
    case 'answers':
      return `${fact.name} ${ANSWERS[fact.answer]}`;
    case 'dealt':
      return `${playerWords(fact.player)} is dealt the ${drawnWords(fact)}`;
    case 'moves': {
      const moves = {
        hit: `asks for a card on ${fact.total}`,
        stand: `stands on ${fact.total}`,
        double: `doubles on ${fact.total}, for ${amount} more`,
        split: `splits, for ${amount} more`,
        surrender: `surrenders on ${fact.total}`,
      };
      return `${playerWords(fact.player)} ${moves[fact.move]}`;
    }
    case 'dealer-shows':
      return `The dealer shows the ${drawnWords(fact)}`;
    case 'dealer-turns':
      return `The dealer turns over the ${drawnWords(fact)}`;
    case 'dealer-draws':
      return `The dealer draws the ${drawnWords(fact)}`;
    case 'insurance-paid':
      return `${fact.name}’s insurance ${fact.hasWon ? 'wins' : 'loses'} ${amount}`;
    case 'paid': {
      const fates = {
        blackjack: `wins ${amount}: blackjack pays ${oddsWords(fact.blackjackPays)}`,
        'even-money': `wins ${amount} at even money`,
        win: `wins ${amount}`,
        push: `ties, and keeps the ${staked}`,
        lose: `loses ${amount}`,
        bust: `has bust, and loses ${amount}`,
        surrender: `gives up ${amount}`,
        'original-bet-lost': `loses only the opening bet of ${amount}`,
        returned: `has the ${staked} returned`,
      };
      return `${playerWords(fact.player)} ${fates[fact.outcome]}`;
    }
    case 'phones-paid':
      return `Behind box ${fact.box}, ${counted(fact.count, 'phone')} staked ${staked}: ${signed(fact.net)}`;
    case 'room-bets':
      return `${counted(fact.count, 'guest')} bet ${amount} in all`;
    case 'room-dealt':
      return `Everybody is dealt the ${cardWords(fact.card)}`;
    case 'room-draws':
      return `The next card is the ${cardWords(fact.card)}, for ${counted(fact.count, 'guest')}`;
    case 'ball-lands':
      return `The ball lands on ${pocketWithColour(fact.pocket)}`;
    case 'stakes': {
      const fates = {
        unpaid: '',
        won: `, and wins ${amount}`,
        level: ', and comes out level',
        lost: `, and loses ${amount}`,
      };
      return `${fact.name} stakes ${staked}${fates[fact.verdict]}`;
    }
    case 'event':
      return EVENTS[fact.event];
    default:
      return `${counted(fact.count, 'guest')} ${deedWords(fact)}`;
  }
}

export const told = (...facts: StoryFact[]): Told => ({
  facts,
  words: facts.map((fact) => `${sentenceFor(fact)}.`).join(' '),
});
