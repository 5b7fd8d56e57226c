// Evenings with a crowd that plays for chips, stopped at a moment worth looking at.
import { CODE_LENGTH, CODE_LETTERS } from '../../electron/contract/crowd/codes.ts';
import { roomOf } from '../../electron/features/room-round/room.ts';
import { AWKWARD, SEVEN } from './scenes.ts';

const FIRST = 'Isobel Kwame Zoë Hamish Noor Felix Greta Ravi Carmen Declan Yuki Bea'.split(' ');
const LAST = 'Whitlock Boateng Marsh Okafor Lindqvist Patel Moreau Doyle Tanaka Reyes'.split(' ');
const BETS = [100, 50, 100, 75, 300, 150, 200];

const nameOf = (place) =>
  `${FIRST[place % FIRST.length]} ${LAST[Math.floor(place / FIRST.length)]}`;

const codeOf = (place) =>
  [...String(place).padStart(CODE_LENGTH, '0')].map((digit) => CODE_LETTERS[digit]).join('');

/** Seven guests are seated, and `crowd` more have joined by phone. `casino.crowd` has the crowd's ids. */
export function withCrowd(casino, { crowd = 111, guests = SEVEN, ...settings } = {}) {
  casino
    .open({ title: 'The Winter Ball', guests, startingChips: 2000, ...settings })
    .send('change-phones', { phones: { mode: 'chips' } });
  const names = Array.from({ length: crowd }, (_, place) => nameOf(place));
  casino.send('add-names', {
    names: names.map((name, place) => ({ name, code: codeOf(place), mustWait: false })),
  });
  const { standings } = casino;
  casino.crowd = names.map((name) => standings.find((guest) => guest.name === name).id);
  return casino.send('confirm-names', { guests: casino.crowd });
}

export const stake = (casino, bets) =>
  casino.send('stake', { betting: casino.stored.table.crowd.betting, bets });

function crowdBets(casino, boxOf = () => null) {
  const { minBet, maxBet } = casino.evening.settings;
  const amountOf = (place) =>
    place % 37 === 0 ? maxBet - place * 5 : minBet * (1 + ((place * 7) % 6));
  return stake(
    casino,
    casino.crowd.map((guest, place) => ({ guest, box: boxOf(place), amount: amountOf(place) })),
  );
}

const phaseOf = (casino) => casino.evening.roomRound.round.phase;

const countCards = (casino) => casino.evening.roomRound.round.cards.length;

function dealUntil(casino, ...phases) {
  while (![...phases, 'results'].includes(phaseOf(casino))) casino.send('hurry');
  return casino;
}

/** An answer that a guest cannot give is left out, as is one of `null`. */
function answer(casino, choose, atBoxes = '') {
  const { table } = casino.stored;
  const { step } = roomOf(table, table.round);
  for (const [place, guest] of casino.crowd.entries())
    if (choose(place))
      casino.attempt('answer', { step, answers: [{ guest, answer: choose(place) }] });
  for (const [place, move] of atBoxes.split(' ').entries())
    if (move.length > 1) casino.attempt(move, { box: place + 1 });
  return casino;
}

const nextDecision = (casino) => dealUntil(casino.send('hurry'), 'deciding');

function betting(casino, options) {
  withCrowd(casino, options).send('change-game', { game: 'room-round' });
  const { maxBet } = casino.evening.settings;
  return crowdBets(casino.bet(...BETS.map((bet) => (bet * maxBet) / 500)));
}

/** The room has 15 against a 9, and 20 if it draws again. The dealer will bust. */
function fifteen(casino) {
  dealUntil(betting(casino, { cards: 'TS 9C 3D 2H KC 7H QS' }).play('deal'), 'deciding');
  answer(casino, (place) => (place % 7 < 2 ? 'stand' : 'hit'), 'hit stand hit hit hit hit stand');
  return answer(
    nextDecision(casino),
    (place) => ['stand', 'hit', null][place % 3],
    'stand - - hit stand',
  );
}

/** A pair of twos and a run of small cards, which the room plays in more ways than there are plates. */
function longRun(casino) {
  betting(casino, {
    title: 'The Worshipful Company of Spectacle Makers’ Ball',
    guests: AWKWARD,
    startingChips: 2_500_000,
    minBet: 5000,
    maxBet: 100_000,
    cards: '2S 6D 2H  2C AD AS 2D AH AC 2S AS AD 3H AH AC  2H 2D 3C 4S 5H 6C 7D 8S',
  });
  dealUntil(casino.play('deal'), 'deciding');
  answer(
    casino,
    (place) => ['split', 'double', 'stand'][place % 9] ?? 'hit',
    'split double stand hit hit hit split',
  );
  for (
    let step = 1;
    phaseOf(nextDecision(casino)) === 'deciding' && countCards(casino) < 12;
    step++
  )
    answer(
      casino,
      (place) =>
        (place % 9 === 0 ? (step + place) % 4 === 0 : place % 13 === step) ? 'stand' : 'hit',
      step % 3 ? 'hit - - hit hit hit hit' : 'stand - - stand hit hit hit',
    );
  return casino;
}

const backEveryBox = (casino) =>
  crowdBets(casino, (place) => 1 + ((place * place + (place % 5)) % 7));

function boxesWithCrowd(casino, settings = {}) {
  const cards = 'TS 9D TH 8C TD 7S TC 8D  QS 9S 7H 8H KH QD 9H  8S 8S TS 9C QC JH TD';
  withCrowd(casino, { cards, ...settings }).bet(...BETS.with(1, 0));
  stake(casino, [{ guest: casino.guest('Tom').id, box: 2, amount: 250 }]);
  return backEveryBox(casino);
}

/** The address is `null` until the app is listening for phones. */
export const phonesAddress = ({ dealer }) =>
  dealer.evaluate(
    async () => (await window.dealer.send({ type: 'phones' })).value?.address ?? null,
  );

const held = (scene) => (casino) => scene(casino).send('hold', { on: true });

export const ROOM_SCENES = {
  'room-empty': (casino) => withCrowd(casino).send('change-game', { game: 'room-round' }),
  'room-betting': (casino) => betting(casino, { turnHands: 5 }),
  'room-dealing': held((casino) => betting(casino).play('deal hurry hurry')),
  'room-insurance': held((casino) => {
    betting(casino, { preset: 'classic', cards: 'TS AC 9D 5C' }).play('deal');
    return answer(dealUntil(casino, 'insurance'), (place) => ['insure', 'decline'][place % 3]);
  }),
  'room-deciding': held(fifteen),
  'room-dealer': held((casino) => dealUntil(fifteen(casino), 'dealer').play('hurry')),
  'room-results': (casino) => dealUntil(fifteen(casino)),
  'room-void': (casino) => fifteen(casino).play('void-round'),
  'room-long-run': held(longRun),
  'room-long-results': (casino) => dealUntil(longRun(casino)),
  'room-real-cards': (casino) => betting(casino, { realCards: true }).play('deal').key('9H 6'),
  'crowd-betting': boxesWithCrowd,
  'crowd-behind': (casino) => boxesWithCrowd(casino, { behind: true }),
  'crowd-results'(casino) {
    boxesWithCrowd(casino).play(
      `deal ${'stand '.repeat(3)} split split split ${'stand '.repeat(7)}`,
    );
    stake(casino, [{ guest: casino.guest('Tom').id, box: 2, amount: 400 }]);
    return backEveryBox(casino);
  },
};
