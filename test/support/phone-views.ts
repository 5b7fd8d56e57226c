// Made-up views for the phone's page, each with only what its logic reads.
import { PRESETS } from '../../electron/games/blackjack/rules.ts';

export const hand = (total, changes = {}) => ({
  cards: ['2S', '2H'],
  total,
  lowTotal: null,
  blackjack: false,
  bust: total > 21,
  toPlay: false,
  outcome: null,
  staked: 100,
  net: null,
  ...changes,
});

export const play = (changes = {}) => ({
  round: 1,
  box: null,
  isBehind: false,
  bet: 100,
  dealer: hand(18),
  hands: [],
  insurance: null,
  couldNotFollow: false,
  question: null,
  moves: [],
  net: null,
  ...changes,
});

/** Ada is playing at box 1, Cy sits out at box 2, and box 3 is empty. */
export const phoneTable = (changes = {}) => ({
  number: 1,
  round: 1,
  phase: 'betting',
  isFinal: false,
  isLocked: false,
  vote: null,
  rules: PRESETS['fun-casino'],
  minBet: 25,
  maxBet: 500,
  boxes: ['Ada', 'Cy', null].map((name, at) => ({
    number: at + 1,
    name,
    isPlayingNext: at === 0,
    hands: [],
  })),
  ...changes,
});

export const chipsGame = (changes = {}) => ({
  table: 1,
  betting: 'next',
  chips: [25, 50, 100, 500].map((value) => ({ value, colour: 'red' })),
  roomRound: null,
  ...changes,
});

export const roomView = (changes = {}) => ({
  mode: 'chips',
  moment: { kind: 'play' },
  table: phoneTable(),
  game: chipsGame(),
  rankBy: 'chips',
  chipLeaders: [],
  offer: null,
  ...changes,
});

export const ownView = (changes = {}) => ({
  state: 'confirmed',
  chips: 1000,
  staked: 0,
  away: 0,
  place: null,
  seats: [],
  bar: null,
  bet: null,
  returned: null,
  play: null,
  backingNow: [],
  latestPoints: [],
  requests: [],
  ...changes,
});
