import { expect, test } from 'vitest';
import { messagesOf } from '../../build/messages.mjs';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';
import { chipsCaption } from '../../renderer/phone/frame/words.ts';
import { ordinal } from '../../renderer/phone/parts/words.ts';
import { waitingMessage } from '../../renderer/phone/play/deciding/waiting-message.ts';
import {
  explainHand,
  explainPlay,
  explainPoints,
} from '../../renderer/phone/play/result/reasons.ts';
import { boughtTicketsHelp } from '../../renderer/phone/donations/cause-words.ts';
import { ballotAt, verdictWords } from '../../renderer/phone/play/watching/ballot.ts';
import { writeChapters } from '../../renderer/phone/rules/words.ts';
import { placeHelp, ticketsHelp } from '../../renderer/phone/you/words.ts';
import { hand, ownView, phoneTable, play, roomView } from '../support/phone-views.ts';

const linesOf = ({ headline, why, reasons }) => [
  headline,
  why,
  ...reasons.map(({ words, value }) => `${words}: ${value}`),
];

test.each([
  ['win', hand(20), hand(18), 'Your 20 beats the dealer’s 18'],
  ['win', hand(13), hand(24), 'The dealer bust, so your 13 wins'],
  ['push', hand(18), hand(18), 'Your 18 ties with the dealer’s 18'],
  [
    'push',
    hand(21, { blackjack: true }),
    hand(21, { blackjack: true }),
    'You and the dealer both have blackjack',
  ],
  ['lose', hand(17), hand(18), 'The dealer’s 18 beats your 17'],
  ['lose', hand(21), hand(21, { blackjack: true }), 'The dealer’s blackjack beats your 21'],
  ['bust', hand(23), hand(24), 'You bust with 23'],
  ['surrender', hand(16), hand(10), 'You surrendered, and half your bet came back'],
])('a hand’s %s says why', (outcome, own, dealer, words) => {
  expect(explainHand({ ...own, outcome }, dealer, null)).toBe(words);
});

test('a name that runs from right to left is isolated in its sentence', () => {
  expect(explainHand(hand(20, { outcome: 'win' }), hand(18), 'שרה')).toBe(
    '\u2068שרה\u2069’s 20 beats the dealer’s 18',
  );
});

test('a split that comes out level is spelt out, hand by hand', () => {
  const hands = [hand(20, { outcome: 'win', net: 100 }), hand(16, { outcome: 'lose', net: -100 })];
  expect(linesOf(explainPlay(play({ hands, net: 0 }), null))).toEqual([
    'All square',
    'You split, and played 2 hands',
    'Your 20 beats the dealer’s 18: +100',
    'The dealer’s 18 beats your 16: −100',
  ]);
});

test('an insured hand that loses is not called a tie', () => {
  const insured = play({
    hands: [hand(19, { outcome: 'lose', net: -100 })],
    dealer: hand(21, { blackjack: true }),
    insurance: { amount: 50, net: 100 },
    net: 0,
  });
  expect(linesOf(explainPlay(insured, null))).toEqual([
    'All square',
    'Your hand and your insurance together',
    'The dealer’s blackjack beats your 19: −100',
    'Your insurance paid 2 to 1: +100',
  ]);
});

test('each decision is set against the best play, and silence is named', () => {
  const moves = [
    { move: 'hit', total: 17, isSoft: true, wasSilent: false, best: 'hit' },
    { move: 'stand', total: 15, isSoft: false, wasSilent: true, best: 'hit' },
  ];
  const played = play({ hands: [hand(15, { outcome: 'lose', net: -100 })], moves, net: -100 });
  expect(linesOf(explainPlay(played, null)).slice(2)).toEqual([
    'Hit on soft 17: Best play',
    'Out of time, stood on 15: Best was to hit',
  ]);
  expect(waitingMessage(played, { phase: 'dealer' })).toMatchObject({
    lead: 'Time ran out, so you stand on 15.',
    detail: 'The dealer is drawing.',
  });
});

test('points that came for one reason make one line', () => {
  const lines = [
    { reason: 'bestPlay', points: 2 },
    { reason: 'win', points: 10 },
    { reason: 'bestPlay', points: 2 },
  ];
  expect(explainPoints(lines).map(({ value }) => value)).toEqual(['+4 points', '+10 points']);
});

test('the best play names the hand that it was for, and is unsaid for a hand that the phone never showed', () => {
  const table = phoneTable({ vote: { key: 'first', box: 1, moves: ['hit', 'stand'] } });
  table.boxes[0].hands = [hand(15, { toPlay: true })];
  const verdict = { key: 'first', box: 1, best: 'hit' };
  const seen = (vote) => [{ ...ballotAt(table), vote }];
  expect(verdictWords(verdict, seen(null))).toBe('Earlier, on Ada’s 15, the best play was Hit.');
  expect(verdictWords(verdict, seen({ key: 'first', move: 'hit' }))).toMatch(/^You were right/);
  expect(verdictWords(verdict, seen({ key: 'older', move: 'hit' }))).toMatch(/^Earlier/);
  expect(verdictWords({ ...verdict, key: 'unseen' }, seen(null))).toBeNull();
});

test('the header says what is in play, or else how the place has moved', () => {
  const place = { rank: 17, of: 150, score: 1250, climbed: 6 };
  expect(chipsCaption(ownView({ place }))).toBe('chips · 17th, up 6');
  expect(chipsCaption(ownView({ place: { ...place, climbed: -2 } }))).toBe('chips · 17th, down 2');
  expect(chipsCaption(ownView({ place, staked: 100 }))).toBe('chips · 100 in play');
  expect([1, 2, 3, 11, 23, 1001].map(ordinal)).toEqual([
    '1st',
    '2nd',
    '3rd',
    '11th',
    '23rd',
    '1,001st',
  ]);
});

test('a place and tickets say how they are worked out', () => {
  expect(placeHelp(ownView({ state: 'unconfirmed' }), roomView())).toEqual([
    'You get a place once the host has confirmed your name.',
  ]);
  const place = { rank: 2, of: 9, score: 250, climbed: 0 };
  expect(placeHelp(ownView({ place }), roomView({ rankBy: 'gain' })).join(' ')).toMatch(
    /topping up does not help.*\+250/,
  );
  const raffle = { free: 1, chipsPerTicket: 100, rounding: 'down', cap: 20 };
  expect([...ticketsHelp(raffle), ...boughtTicketsHelp(raffle, 2)]).toEqual([
    'Everybody who is here gets 1 free ticket.',
    'You get a ticket for every full 100 chips that you finish with.',
    'Nobody gets more than 20 that way.',
    'You have 2 tickets from donating.',
  ]);
});

test('the rules are those in force', () => {
  const textOf = (changes, rules) =>
    JSON.stringify(writeChapters(roomView({ ...changes, table: phoneTable({ rules }) })));
  const fun = textOf({}, PRESETS['fun-casino']);
  expect(fun).toContain('It pays 2 to 1, so a bet of 100 wins 200.');
  expect(fun).toContain('You may not split 4s, 5s or 10s.');
  expect(fun).toContain('A room round');
  expect(
    textOf({ mode: 'points', game: null }, { ...PRESETS['fun-casino'], maxHands: 1 }),
  ).not.toMatch(/room round|Split|Surrender/);
});

test('every refusal is whole sentences, and none calls itself a failure', () => {
  for (const words of Object.values(messagesOf('en-GB').phone.refusal[0].match)) {
    expect(words).toMatch(/^[A-Z].*\.$/);
    expect(words).not.toMatch(/fail|error|invalid|server/i);
  }
});
